use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let unlinked = |node: &Rc<RefCell<Node>>| Rc::new(RefCell::new(Node::new(node.borrow().val)));
        let mut copies = HashMap::from([(Rc::as_ptr(&start), unlinked(&start))]);
        let mut queue = VecDeque::from([start.clone()]);
        while let Some(original) = queue.pop_front() {
            let copy = copies[&Rc::as_ptr(&original)].clone();
            for neighbor in &original.borrow().neighbors {
                let neighbor_copy = copies.entry(Rc::as_ptr(neighbor)).or_insert_with(|| {
                    queue.push_back(neighbor.clone());
                    unlinked(neighbor)
                });
                copy.borrow_mut().neighbors.push(neighbor_copy.clone());
            }
        }
        copies.remove(&Rc::as_ptr(&start))
    }
}
