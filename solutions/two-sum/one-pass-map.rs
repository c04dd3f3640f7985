use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut positions = HashMap::new();
        for (index, value) in (0..).zip(nums) {
            if let Some(&other) = positions.get(&(target - value)) {
                return vec![other, index];
            }
            positions.insert(value, index);
        }
        Vec::new()
    }
}
