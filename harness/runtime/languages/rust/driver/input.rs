use std::any::Any;
use std::rc::Weak;

use crate::failure::refuse;

/// Walks JSON that the judge wrote, so it checks nothing and meets no spaces.
pub struct Input {
    text: String,
    pub(crate) at: usize,
    /// How many nodes this case has had so far.
    pub(crate) node_count: usize,
    /// Those nodes, if it matters which is which. Otherwise `Rc::get_mut` is to work on them, so none is kept.
    pub(crate) given: Option<Vec<Weak<dyn Any>>>,
}

impl Input {
    pub(crate) fn new(text: String, at: usize) -> Input {
        Input { text, at, node_count: 0, given: None }
    }

    #[inline]
    pub(crate) fn peek(&self) -> u8 {
        self.text.as_bytes()[self.at]
    }

    /// Steps into a list or an object, or on to its next entry. At the end it steps out and gives false.
    #[inline]
    pub fn more(&mut self) -> bool {
        if !matches!(self.peek(), b']' | b'}') {
            self.at += 1;
        }
        let is_end = matches!(self.peek(), b']' | b'}');
        self.at += is_end as usize;
        !is_end
    }

    /// The next entry of a list that is known to have one.
    pub fn next<T: crate::Read>(&mut self) -> T {
        self.more();
        T::read(self)
    }

    /// Ends the case unless the value at hand starts with one of these characters.
    pub fn expect(&self, starts: &str, declared: &str) {
        if self.peek() == b'n' {
            self.too_narrow("null", declared);
        } else if !starts.as_bytes().contains(&self.peek()) {
            let start: String = self.text[self.at..].chars().take(20).collect();
            refuse("signature", format!("the problem passes {}… where the solution takes {}", start, declared));
        }
    }

    pub(crate) fn too_narrow(&self, value: &str, declared: &str) -> ! {
        refuse("runtime", format!("the input holds {}, which does not fit the declared type {}", value, declared))
    }

    /// A number, `true`, `false` or `null`.
    pub(crate) fn word(&mut self) -> &str {
        let rest = &self.text[self.at..];
        let length = rest.bytes().position(|byte| matches!(byte, b',' | b']' | b'}')).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    pub(crate) fn skips_null(&mut self) -> bool {
        self.peek() == b'n' && self.word() == "null"
    }

    pub(crate) fn key(&mut self) {
        self.string();
        self.at += 1;
    }

    fn unit(&mut self) -> u16 {
        self.at += 6;
        u16::from_str_radix(&self.text[self.at - 4..self.at], 16).unwrap()
    }

    pub(crate) fn string(&mut self) -> String {
        let mut built = String::new();
        self.at += 1;
        loop {
            let rest = &self.text[self.at..];
            let length = rest.bytes().position(|byte| byte == b'"' || byte == b'\\').unwrap();
            built.push_str(&rest[..length]);
            self.at += length;
            if self.peek() == b'"' {
                self.at += 1;
                return built;
            }
            if let Some(letter) = "\"\\/bfnrt".find(self.text.as_bytes()[self.at + 1] as char) {
                built.push(b"\"\\/\x08\x0c\n\r\t"[letter] as char);
                self.at += 2;
                continue;
            }
            let mut units = Vec::new();
            while self.text[self.at..].starts_with("\\u") {
                units.push(self.unit());
            }
            built.push_str(&String::from_utf16_lossy(&units));
        }
    }
}
