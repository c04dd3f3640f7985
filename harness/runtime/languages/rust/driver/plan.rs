//! What flat-plan.ts writes, as far as this driver needs it: the compiler has checked the rest.

use crate::{Input, Read};

pub struct Shape {
    pub(crate) name: String,
    parts: Vec<Shape>,
    /// The names of a record's fields, or of a node's links.
    pub(crate) labels: Vec<String>,
}

pub(crate) struct Routine {
    pub name: String,
    pub params: Vec<Shape>,
    pub returns: Shape,
}

pub(crate) struct Plan {
    pub is_class: bool,
    /// The first is the constructor.
    pub routines: Vec<Routine>,
}

impl Shape {
    pub(crate) fn plain() -> Shape {
        Shape { name: String::new(), parts: Vec::new(), labels: Vec::new() }
    }

    /// The shape of the item or field with this index.
    pub fn part(&self, index: usize) -> &Shape {
        self.parts.get(index % self.parts.len().max(1)).unwrap_or(self)
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.name == name
    }
}

impl Read for Shape {
    fn read(input: &mut Input) -> Shape {
        let (name, _, _, parts, labels): (_, String, bool, _, _) = Read::read(input);
        Shape { name, parts, labels }
    }
}

impl Read for Routine {
    fn read(input: &mut Input) -> Routine {
        let (name, _, _, params, returns): (_, String, Vec<String>, _, _) = Read::read(input);
        Routine { name, params, returns }
    }
}

impl Read for Plan {
    fn read(input: &mut Input) -> Plan {
        Plan { is_class: input.next(), routines: input.next() }
    }
}
