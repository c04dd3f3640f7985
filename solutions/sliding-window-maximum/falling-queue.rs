use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let mut maximums = Vec::new();
        // Indices, whose values fall from front to back.
        let mut queue: VecDeque<usize> = VecDeque::new();
        for (index, &value) in nums.iter().enumerate() {
            while queue.back().map_or(false, |&last| nums[last] <= value) {
                queue.pop_back();
            }
            queue.push_back(index);
            if queue[0] + k == index {
                queue.pop_front();
            }
            if index + 1 >= k {
                maximums.push(nums[queue[0]]);
            }
        }
        maximums
    }
}
