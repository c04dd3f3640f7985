func numIslands(grid [][]byte) (islands int) {
	for row := range grid {
		for column := range grid[row] {
			if grid[row][column] == '1' {
				islands++
				flood(grid, row, column)
			}
		}
	}
	return islands
}

func flood(grid [][]byte, row, column int) {
	if row < 0 || row == len(grid) || column < 0 || column == len(grid[row]) || grid[row][column] != '1' {
		return
	}
	grid[row][column] = '0'
	flood(grid, row-1, column)
	flood(grid, row+1, column)
	flood(grid, row, column-1)
	flood(grid, row, column+1)
}
