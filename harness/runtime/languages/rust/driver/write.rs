use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::Debug;

use crate::failure::throw;
use crate::{Output, Shape};

const MAX_SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

/// A type that a result can have.
pub trait Write {
    fn write(&self, shape: &Shape, out: &mut Output);
}

macro_rules! integers {
    ($($name:ident)*) => {$(
        impl Write for $name {
            fn write(&self, shape: &Shape, out: &mut Output) {
                if stringify!($name) == "u8" && (shape.is("char") || shape.is("string")) {
                    (*self as u8 as char).write(shape, out);
                } else if (*self as f64).abs() > MAX_SAFE_INTEGER && !shape.is("float") {
                    // As a JSON number it would be rounded, and might then equal the right answer.
                    out.put("\"").show(self).put("\"");
                } else {
                    out.show(self);
                }
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! floats {
    ($($name:ident)*) => {$(
        impl Write for $name {
            fn write(&self, _: &Shape, out: &mut Output) {
                if self.is_finite() {
                    out.put(&format!("{:?}", self));
                } else {
                    out.opaque(&self.to_string().replace("inf", "Infinity"));
                }
            }
        }
    )*};
}
floats!(f32 f64);

impl Write for () {
    fn write(&self, _: &Shape, out: &mut Output) {
        out.put("null");
    }
}

impl Write for bool {
    fn write(&self, _: &Shape, out: &mut Output) {
        out.show(self);
    }
}

impl Write for char {
    fn write(&self, _: &Shape, out: &mut Output) {
        out.string(self.encode_utf8(&mut [0; 4]));
    }
}

impl Write for str {
    fn write(&self, shape: &Shape, out: &mut Output) {
        if shape.is("list") && shape.part(0).is("char") {
            self.chars().collect::<Vec<char>>().write(shape, out);
        } else {
            out.string(self);
        }
    }
}

impl Write for String {
    fn write(&self, shape: &Shape, out: &mut Output) {
        self.as_str().write(shape, out)
    }
}

impl<T: Write + ?Sized> Write for &T {
    fn write(&self, shape: &Shape, out: &mut Output) {
        (**self).write(shape, out)
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self, shape: &Shape, out: &mut Output) {
        match self {
            Some(value) => value.write(shape, out),
            None => out.absent(shape),
        }
    }
}

/// An `Err` is what an exception is in other languages.
impl<T: Write, E: Debug> Write for Result<T, E> {
    fn write(&self, shape: &Shape, out: &mut Output) {
        match self {
            Ok(value) => value.write(shape, out),
            Err(error) => throw(format!("returned Err({:?})", error)),
        }
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $name:ty;)*) => {$(
        impl<T: Write, $($generics)*> Write for $name {
            fn write(&self, shape: &Shape, out: &mut Output) {
                out.items(shape, &mut self.iter().map(|item| item as &dyn Write))
            }
        }
    )*};
}
lists! { [] [T]; [const N: usize] [T; N]; [] Vec<T>; [] VecDeque<T>; [] LinkedList<T>; [] BTreeSet<T>; [S] HashSet<T, S>; }

macro_rules! maps {
    ($([$($generics:tt)*] $name:ty;)*) => {$(
        impl<K: Write, V: Write, $($generics)*> Write for $name {
            fn write(&self, shape: &Shape, out: &mut Output) {
                out.pairs(shape, &mut self.iter().map(|(key, value)| [key as &dyn Write, value]))
            }
        }
    )*};
}
maps! { [] BTreeMap<K, V>; [S] HashMap<K, V, S>; }

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Write, $($rest: Write),*> Write for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn write(&self, shape: &Shape, out: &mut Output) {
                let ($first, $($rest),*) = self;
                out.items(shape, &mut [$first as &dyn Write, $($rest),*].into_iter())
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L);

/// Lets a struct be an argument and a result, given its fields in the order of the problem's.
#[macro_export]
macro_rules! record {
    ($name:ident: $($field:ident)*) => {
        impl $crate::Read for $name {
            fn read(input: &mut $crate::Input) -> Self {
                input.expect("[", stringify!($name));
                let record = $name { $($field: input.field()),* };
                input.end_fields();
                record
            }
        }

        impl $crate::Write for $name {
            fn write(&self, shape: &$crate::Shape, out: &mut $crate::Output) {
                out.items(shape, &mut [$(&self.$field as &dyn $crate::Write),*].into_iter())
            }
        }
    };
}
