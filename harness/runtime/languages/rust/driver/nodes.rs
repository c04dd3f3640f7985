use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use crate::{Input, Output, Read, Shape, Write};

const NO_NODE: isize = -1;

/// A struct of nodes, the solution's own or the supplied one. `node!` implements it.
pub trait Node: Sized + 'static {
    /// `Box<Self>` or `Rc<RefCell<Self>>`.
    type Pointer;
    fn unlinked(value: &mut Input) -> Self;
    fn value(&self) -> &dyn Write;
    fn link(&self, column: usize) -> &dyn Holder<Self::Pointer>;
    fn link_mut(&mut self, column: usize) -> &mut dyn Holder<Self::Pointer>;
}

/// A field that points at nodes.
pub trait Holder<P> {
    fn attach(&mut self, target: P);
    fn is_list(&self) -> bool;
    fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a P));
}

impl<P> Holder<P> for Option<P> {
    fn attach(&mut self, target: P) {
        *self = Some(target)
    }

    fn is_list(&self) -> bool {
        false
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a P)) {
        self.iter().for_each(visit)
    }
}

macro_rules! lists {
    ($($item:ty: $($flatten:ident)?;)*) => {$(
        impl<P> Holder<P> for Vec<$item> {
            fn attach(&mut self, target: P) {
                self.push(target.into())
            }

            fn is_list(&self) -> bool {
                true
            }

            fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a P)) {
                self.iter()$(.$flatten())?.for_each(visit)
            }
        }
    )*};
}
lists! { P: ; Option<P>: flatten; }

#[macro_export]
macro_rules! node {
    ($name:ty, $pointer:ty, $value:ident, $($column:literal $link:ident)*) => {
        impl $crate::Node for $name {
            type Pointer = $pointer;
            fn unlinked(value: &mut $crate::Input) -> Self {
                Self { $value: $crate::Read::read(value), $($link: Default::default()),* }
            }
            fn value(&self) -> &dyn $crate::Write {
                &self.$value
            }
            fn link(&self, column: usize) -> &dyn $crate::Holder<$pointer> {
                match column { $($column => &self.$link,)* _ => unreachable!() }
            }
            fn link_mut(&mut self, column: usize) -> &mut dyn $crate::Holder<$pointer> {
                match column { $($column => &mut self.$link,)* _ => unreachable!() }
            }
        }
    };
}

/// A link between two nodes, by their numbers in the case.
struct Edge {
    from: usize,
    column: usize,
    to: usize,
}

/// Reads a table, in which `create` reads each value. Gives the root's number and the links.
fn read_table(input: &mut Input, create: &mut dyn FnMut(&mut Input)) -> (Option<usize>, Vec<Edge>) {
    input.expect("{", "a node");
    let (first, mut edges) = (input.node_count, Vec::new());
    input.more();
    input.key();
    let root = isize::read(input);
    input.more();
    input.key();
    while input.more() {
        input.node_count += 1;
        create(input);
    }
    let mut column = 0;
    while input.more() {
        input.key();
        let mut from = first;
        while input.more() {
            let targets: Vec<isize> = if input.peek() == b'[' { Read::read(input) } else { vec![Read::read(input)] };
            edges.extend(targets.into_iter().filter(|&to| to != NO_NODE).map(|to| Edge {
                from,
                column,
                to: to as usize,
            }));
            from += 1;
        }
        column += 1;
    }
    (usize::try_from(root).ok(), edges)
}

/// The links in an order in which each comes after all those below its target, so that a box is whole before it moves.
fn deepest_first(mut edges: Vec<Edge>, root: usize) -> Vec<Edge> {
    edges.sort_by_key(|edge| edge.from);
    let (mut reached, mut ordered) = (vec![root], Vec::new());
    while let Some(from) = reached.pop() {
        let own =
            &edges[edges.partition_point(|edge| edge.from < from)..edges.partition_point(|edge| edge.from <= from)];
        ordered.extend(own.iter().rev().map(|edge| Edge { ..*edge }));
        reached.extend(own.iter().map(|edge| edge.to));
        if ordered.len() > edges.len() {
            crate::failure::refuse("signature", "this problem's nodes are shared, which a Box cannot be".to_string());
        }
    }
    ordered.reverse();
    ordered
}

impl<N: Node<Pointer = Box<N>>> Read for Box<N> {
    fn read(input: &mut Input) -> Self {
        Self::read_optional(input).unwrap_or_else(|| input.too_narrow("no node", "Box"))
    }

    fn read_optional(input: &mut Input) -> Option<Self> {
        if input.skips_null() {
            return None;
        }
        let (first, mut nodes) = (input.node_count, Vec::new());
        let (root, edges) = read_table(input, &mut |input| nodes.push(Some(Box::new(N::unlinked(input)))));
        if input.given.is_some() {
            crate::failure::refuse(
                "signature",
                "this problem needs nodes in an Rc<RefCell<_>>, not in a Box".to_string(),
            );
        }
        for Edge { from, column, to } in deepest_first(edges, root?) {
            let target = nodes[to - first].take()?;
            nodes[from - first].as_mut()?.link_mut(column).attach(target);
        }
        nodes[root? - first].take()
    }
}

impl<N: Node<Pointer = Rc<RefCell<N>>>> Read for Rc<RefCell<N>> {
    fn read(input: &mut Input) -> Self {
        Self::read_optional(input).unwrap_or_else(|| input.too_narrow("no node", "Rc"))
    }

    fn read_optional(input: &mut Input) -> Option<Self> {
        if input.skips_null() {
            return None;
        }
        let (first, mut nodes) = (input.node_count, Vec::new());
        let (root, edges) = read_table(input, &mut |input| nodes.push(Rc::new(RefCell::new(N::unlinked(input)))));
        if let Some(given) = &mut input.given {
            given.extend(nodes.iter().map(|node| Rc::downgrade(node) as Weak<dyn Any>));
        }
        let numbered = |number: usize| match number.checked_sub(first) {
            Some(row) => Some(nodes[row].clone()),
            None => input.given.as_ref()?[number].upgrade()?.downcast().ok(),
        };
        for Edge { from, column, to } in edges {
            nodes[from - first].borrow_mut().link_mut(column).attach(numbered(to)?);
        }
        numbered(root?)
    }
}

/// The columns of a table that is being written.
struct Table {
    values: Output,
    links: Vec<Output>,
    given: Output,
    rows: HashMap<usize, usize>,
}

impl Table {
    fn new(shape: &Shape, root: usize) -> Table {
        let links = shape.labels.iter().map(|_| Output::new("")).collect();
        Table { values: Output::new(""), links, given: Output::new(""), rows: HashMap::from([(root, 0)]) }
    }

    /// `number` is the node's in the request. `address` is told of each target, and of the rows so far.
    fn add<N: Node>(
        &mut self,
        node: &N,
        shape: &Shape,
        number: isize,
        address: &mut dyn FnMut(&N::Pointer, &HashMap<usize, usize>) -> usize,
    ) {
        let separator = if self.given.text.is_empty() { "" } else { "," };
        self.given.put(separator).show(&number);
        node.value().write(shape.part(0), self.values.put(separator));
        for column in 0..self.links.len() {
            let mut targets = Vec::new();
            node.link(column).each(&mut |target| {
                let (at, next) = (address(target, &self.rows), self.rows.len());
                targets.push(*self.rows.entry(at).or_insert(next) as isize);
            });
            Table::add_link(self.links[column].put(separator), &targets, node.link(column).is_list());
        }
    }

    fn add_link(column: &mut Output, targets: &[isize], is_list: bool) {
        if is_list {
            column.put(&format!("{:?}", targets));
        } else {
            column.show(targets.first().unwrap_or(&NO_NODE));
        }
    }

    fn write(&self, shape: &Shape, out: &mut Output) {
        out.put("{\"root\":").put(if self.given.text.is_empty() { "-1" } else { "0" });
        let named = shape.labels.iter().map(String::as_str).zip(&self.links);
        for (name, column) in named.chain([("val", &self.values), ("given", &self.given)]) {
            out.put(",").string(name).put(":[").put(&column.text).put("]");
        }
        out.put("}");
    }
}

impl Output {
    pub(crate) fn absent(&mut self, shape: &Shape) {
        if shape.is("nodes") {
            Table::new(shape, 0).write(shape, self);
        } else {
            self.put("null");
        }
    }
}

impl<N: Node<Pointer = Box<N>>> Write for Box<N> {
    fn write(&self, shape: &Shape, out: &mut Output) {
        let mut table = Table::new(shape, &**self as *const N as usize);
        let (mut nodes, mut row) = (vec![&**self], 0);
        while let Some(&node) = nodes.get(row) {
            table.add(node, shape, NO_NODE, &mut |target, _| &**target as *const N as usize);
            for column in 0..shape.labels.len() {
                node.link(column).each(&mut |target| nodes.push(target));
            }
            row += 1;
        }
        table.write(shape, out)
    }
}

/// Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see.
impl<N: Node<Pointer = Rc<RefCell<N>>>> Write for Rc<RefCell<N>> {
    fn write(&self, shape: &Shape, out: &mut Output) {
        let mut table = Table::new(shape, Rc::as_ptr(self) as usize);
        let (mut nodes, mut row) = (vec![self.clone()], 0);
        while let Some(node) = nodes.get(row).cloned() {
            let number = out.numbers.get(&(Rc::as_ptr(&node) as usize)).map_or(NO_NODE, |&number| number as isize);
            table.add(&*node.borrow(), shape, number, &mut |target, rows| {
                let address = Rc::as_ptr(target) as usize;
                if !rows.contains_key(&address) {
                    nodes.push(target.clone());
                }
                address
            });
            row += 1;
        }
        table.write(shape, out)
    }
}
