impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each point outside, after its cheapest link to the tree.
        let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point[0], point[1])).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (cost, x, y) = outside.swap_remove(nearest);
            total += cost;
            for (cost, a, b) in &mut outside {
                *cost = (*cost).min((*a - x).abs() + (*b - y).abs());
            }
        }
        total
    }
}
