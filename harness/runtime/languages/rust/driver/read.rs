use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::hash::Hash;

use crate::Input;

const NUMBER: &str = "-0123456789\"";

/// A type that an argument can be built as.
pub trait Read: Sized {
    fn read(input: &mut Input) -> Self;

    /// Nodes have their own way to be absent.
    fn read_optional(input: &mut Input) -> Option<Self> {
        if input.skips_null() {
            None
        } else {
            Some(Self::read(input))
        }
    }

    /// For a list of characters that is given as a string.
    fn split(input: &mut Input) -> Vec<Self> {
        input.expect("[", "a list");
        Vec::new()
    }
}

macro_rules! integers {
    ($($name:ident $({ $($more:item)* })?)*) => {$(
        impl Read for $name {
            fn read(input: &mut Input) -> $name {
                input.expect(NUMBER, stringify!($name));
                let parsed = if input.peek() == b'"' {
                    // A big integer, or a character that is wanted as a byte.
                    let text = input.string();
                    let is_byte = stringify!($name) == "u8" && text.len() == 1;
                    if is_byte { Ok(text.as_bytes()[0] as $name) } else { text.parse().map_err(|_| text) }
                } else {
                    let digits = input.word();
                    digits.parse().map_err(|_| digits.to_string())
                };
                parsed.unwrap_or_else(|text| input.too_narrow(&text, stringify!($name)))
            }
            $($($more)*)?
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize u8 {
    fn split(input: &mut Input) -> Vec<u8> {
        input.string().into_bytes()
    }
});

impl Read for f64 {
    fn read(input: &mut Input) -> f64 {
        input.expect("-0123456789{", "a float");
        if input.peek() != b'{' {
            return input.word().parse().unwrap();
        }
        input.more();
        input.key();
        let name = input.string();
        input.more();
        name.replace("Infinity", "inf").parse().unwrap_or(f64::NAN)
    }
}

impl Read for f32 {
    fn read(input: &mut Input) -> f32 {
        f64::read(input) as f32
    }
}

impl Read for bool {
    fn read(input: &mut Input) -> bool {
        input.expect("tf", "bool");
        input.word() == "true"
    }
}

impl Read for String {
    fn read(input: &mut Input) -> String {
        input.expect("\"[", "a string");
        if input.peek() == b'"' {
            input.string()
        } else {
            Vec::<char>::read(input).into_iter().collect()
        }
    }
}

impl Read for char {
    fn read(input: &mut Input) -> char {
        input.expect("\"", "char");
        let text = input.string();
        text.parse().unwrap_or_else(|_| input.too_narrow(&format!("{:?}", text), "char"))
    }

    fn split(input: &mut Input) -> Vec<char> {
        input.string().chars().collect()
    }
}

/// For references inside other types, as in `Vec<&str>`. A parameter that is itself one is lent by the glue.
impl Read for &'static str {
    fn read(input: &mut Input) -> Self {
        Box::leak(String::read(input).into_boxed_str())
    }
}

impl<T: Read> Read for &'static [T] {
    fn read(input: &mut Input) -> Self {
        Vec::read(input).leak()
    }
}

impl<T: Read> Read for &'static T {
    fn read(input: &mut Input) -> Self {
        Box::leak(Box::new(T::read(input)))
    }

    fn read_optional(input: &mut Input) -> Option<Self> {
        T::read_optional(input).map(|value| &*Box::leak(Box::new(value)))
    }
}

impl<T: Read> Read for Option<T> {
    fn read(input: &mut Input) -> Self {
        T::read_optional(input)
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(input: &mut Input) -> Self {
        if input.peek() != b'[' {
            input.expect("\"", "a list");
            return T::split(input);
        }
        let mut items = Vec::new();
        while input.more() {
            items.push(T::read(input));
        }
        items
    }
}

impl<T: Read, const N: usize> Read for [T; N] {
    fn read(input: &mut Input) -> Self {
        let refuse = |items: Vec<T>| format!("a list of {}", items.len());
        Vec::read(input).try_into().unwrap_or_else(|items| input.too_narrow(&refuse(items), &format!("[_; {}]", N)))
    }
}

macro_rules! collections {
    ($([$($generics:tt)*] $name:ty: $item:ty;)*) => {$(
        impl<$($generics)*> Read for $name {
            fn read(input: &mut Input) -> Self {
                Vec::<$item>::read(input).into_iter().collect()
            }
        }
    )*};
}
collections! {
    [T: Read] VecDeque<T>: T;
    [T: Read] LinkedList<T>: T;
    [T: Read + Ord] BTreeSet<T>: T;
    [T: Read + Hash + Eq] HashSet<T>: T;
    [K: Read + Ord, V: Read] BTreeMap<K, V>: (K, V);
    [K: Read + Hash + Eq, V: Read] HashMap<K, V>: (K, V);
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Read, $($rest: Read),*> Read for ($first, $($rest),*) {
            fn read(input: &mut Input) -> Self {
                input.expect("[", "a tuple");
                let tuple = (input.field::<$first>(), $(input.field::<$rest>()),*);
                input.end_fields();
                tuple
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L);

impl Input {
    pub fn field<T: Read>(&mut self) -> T {
        if !self.more() {
            self.too_narrow("a shorter list", "of tuple or struct");
        }
        T::read(self)
    }

    pub fn end_fields(&mut self) {
        if self.more() {
            self.too_narrow("a longer list", "of tuple or struct");
        }
    }
}
