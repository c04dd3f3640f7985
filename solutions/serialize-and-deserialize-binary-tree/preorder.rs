use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn write(tree: &Tree, tokens: &mut Vec<String>) {
    match tree {
        None => tokens.push("#".to_string()),
        Some(node) => {
            tokens.push(node.borrow().val.to_string());
            write(&node.borrow().left, tokens);
            write(&node.borrow().right, tokens);
        }
    }
}

fn read(tokens: &mut std::str::Split<char>) -> Tree {
    let val = tokens.next()?.parse().ok()?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: read(tokens), right: read(tokens) })))
}

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Tree) -> String {
        let mut tokens = Vec::new();
        write(&root, &mut tokens);
        tokens.join(",")
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&mut data.split(','))
    }
}
