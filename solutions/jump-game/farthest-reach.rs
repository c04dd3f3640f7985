impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, jump) in (0..).zip(nums) {
            if index > reach {
                return false;
            }
            reach = reach.max(index + jump);
        }
        true
    }
}
