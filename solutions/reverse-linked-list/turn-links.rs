impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut done = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = done;
            done = Some(node);
        }
        done
    }
}
