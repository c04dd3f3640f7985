impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        for r in 0..matrix.len() {
            for c in 0..r {
                let below = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = below;
            }
        }
        for row in matrix {
            row.reverse();
        }
    }
}
