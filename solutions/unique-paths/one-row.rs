impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut routes = vec![1; n as usize];
        for _ in 1..m {
            // An entry holds the count of the square above until it is added to.
            for column in 1..routes.len() {
                routes[column] += routes[column - 1];
            }
        }
        routes[routes.len() - 1]
    }
}
