impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::decide(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn decide(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if rest.is_empty() {
            return found.push(chosen.clone());
        }
        chosen.push(rest[0]);
        Self::decide(&rest[1..], chosen, found);
        chosen.pop();
        Self::decide(&rest[1..], chosen, found);
    }
}
