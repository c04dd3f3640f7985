impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for column in 0..grid[row].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    Self::flood(&mut grid, row, column);
                }
            }
        }
        islands
    }

    // A step back from 0 wraps round, and so is out of range too.
    fn flood(grid: &mut [Vec<char>], row: usize, column: usize) {
        if row >= grid.len() || grid[row].get(column) != Some(&'1') {
            return;
        }
        grid[row][column] = '0';
        Self::flood(grid, row.wrapping_sub(1), column);
        Self::flood(grid, row + 1, column);
        Self::flood(grid, row, column.wrapping_sub(1));
        Self::flood(grid, row, column + 1);
    }
}
