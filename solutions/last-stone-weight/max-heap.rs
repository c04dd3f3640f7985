use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut pile = BinaryHeap::from(stones);
        // A stone of weight 0 stands for none.
        while pile.len() > 1 {
            let left = pile.pop().unwrap() - pile.pop().unwrap();
            pile.push(left);
        }
        pile.pop().unwrap()
    }
}
