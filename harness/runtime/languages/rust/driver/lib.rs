//! Speaks the protocol of docs/drivers.md over standard input and output. It is compiled once for each toolchain, and
//! glue.ts writes the few lines that join it to a solution.

mod channel;
mod failure;
mod input;
mod nodes;
mod output;
mod plan;
mod read;
mod serve;
mod write;

pub use channel::ask;
pub use input::Input;
pub use nodes::{Holder, Node};
pub use output::Output;
pub use plan::Shape;
pub use read::Read;
pub use serve::{serve, Slot, Step};
pub use write::Write;

/// What a solution need not import. Its own names and imports win over these.
pub mod implied {
    pub use std::cell::RefCell;
    pub use std::cmp::{self, max, min, Ordering, Reverse};
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
    pub use std::mem;
    pub use std::rc::Rc;
}
