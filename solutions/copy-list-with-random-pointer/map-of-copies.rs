use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let originals: Vec<_> = std::iter::successors(head.clone(), |node| node.borrow().next.clone()).collect();
        let mut copies = HashMap::new();
        for node in &originals {
            copies.insert(Rc::as_ptr(node), Rc::new(RefCell::new(Node::new(node.borrow().val))));
        }
        let copy_of = |link: &Option<Rc<RefCell<Node>>>| link.as_ref().map(|node| copies[&Rc::as_ptr(node)].clone());
        for node in &originals {
            let mut copy = copies[&Rc::as_ptr(node)].borrow_mut();
            copy.next = copy_of(&node.borrow().next);
            copy.random = copy_of(&node.borrow().random);
        }
        copy_of(&head)
    }
}
