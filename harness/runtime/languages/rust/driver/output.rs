use std::collections::HashMap;
use std::fmt::{Display, Write as _};
use std::time::{Duration, Instant};

use crate::plan::Routine;
use crate::{Shape, Write};

/// The answer to one request, as it is written.
pub struct Output {
    pub(crate) text: String,
    /// The number that each of the request's nodes had, by its address.
    pub(crate) numbers: HashMap<usize, usize>,
    /// The one that is being called. None while calls are timed, when nothing is written.
    pub(crate) routine: Option<&'static Routine>,
    pub(crate) began: Instant,
    pub(crate) spent: Duration,
}

impl Output {
    pub(crate) fn new(start: &str) -> Output {
        let (numbers, began) = (HashMap::new(), Instant::now());
        Output { text: start.to_string(), numbers, routine: None, began, spent: Duration::ZERO }
    }

    /// Writes what a call returned, or the param that stands for that.
    pub fn result(&mut self, value: &dyn Write) {
        // A volatile read keeps the compiler from dropping a timed call whose result is unused.
        let value = unsafe { std::ptr::read_volatile(&value) };
        if let Some(routine) = self.routine {
            self.spent = self.began.elapsed();
            value.write(&routine.returns, self);
        }
    }

    /// Writes a param as the call left it.
    pub fn watched(&mut self, index: usize, value: &dyn Write) {
        if let Some(routine) = self.routine {
            value.write(&routine.params[index], self.put(","));
        }
    }

    #[inline]
    pub fn put(&mut self, text: &str) -> &mut Output {
        self.text.push_str(text);
        self
    }

    pub(crate) fn show(&mut self, value: &dyn Display) -> &mut Output {
        write!(self.text, "{}", value).unwrap();
        self
    }

    pub(crate) fn string(&mut self, text: &str) -> &mut Output {
        self.put("\"");
        for letter in text.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                write!(self.text, "\\u{:04x}", letter as u32).unwrap();
            } else {
                self.text.push(letter);
            }
        }
        self.put("\"")
    }

    pub(crate) fn opaque(&mut self, description: &str) {
        self.put("{\"$kata\":").string(description).put("}");
    }

    /// A list, or the fields of a tuple or a record.
    pub fn items(&mut self, shape: &Shape, items: &mut dyn Iterator<Item = &dyn Write>) {
        let start = self.text.len();
        self.put("[");
        for (index, item) in items.enumerate() {
            item.write(shape.part(index), self.put(if index > 0 { "," } else { "" }));
        }
        self.put("]");
        // A list of characters may stand for a string.
        if shape.is("string") && matches!(self.text.as_bytes()[start + 1], b'"' | b']') {
            let joined: String = crate::Read::read(&mut crate::Input::new(self.text.split_off(start), 0));
            self.string(&joined);
        }
    }

    pub(crate) fn pairs(&mut self, shape: &Shape, pairs: &mut dyn Iterator<Item = [&dyn Write; 2]>) {
        self.put("[");
        for (index, pair) in pairs.enumerate() {
            self.put(if index > 0 { "," } else { "" }).items(shape, &mut pair.into_iter());
        }
        self.put("]");
    }
}
