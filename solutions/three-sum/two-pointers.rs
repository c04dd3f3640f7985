impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for first in 0..nums.len() {
            if first > 0 && nums[first] == nums[first - 1] {
                continue;
            }
            let (mut low, mut high) = (first + 1, nums.len() - 1);
            while low < high {
                let total = nums[first] + nums[low] + nums[high];
                if total > 0 {
                    high -= 1;
                    continue;
                }
                if total == 0 && (low == first + 1 || nums[low] != nums[low - 1]) {
                    triples.push(vec![nums[first], nums[low], nums[high]]);
                }
                low += 1;
            }
        }
        triples
    }
}
