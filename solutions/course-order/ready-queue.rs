impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut missing) = (vec![Vec::new(); count], vec![0; count]);
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0]);
            missing[pair[0] as usize] += 1;
        }
        let mut order: Vec<i32> = (0..num_courses).filter(|&course| missing[course as usize] == 0).collect();
        // The order is its own queue: the loop also reaches the courses that it adds.
        for taken in 0..count {
            if taken == order.len() {
                return Vec::new();
            }
            for &course in &unlocks[order[taken] as usize] {
                missing[course as usize] -= 1;
                if missing[course as usize] == 0 {
                    order.push(course);
                }
            }
        }
        order
    }
}
