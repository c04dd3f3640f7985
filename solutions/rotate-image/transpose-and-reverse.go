func rotate(matrix [][]int) {
	for r := range matrix {
		for c := 0; c < r; c++ {
			matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
		}
	}
	for _, row := range matrix {
		slices.Reverse(row)
	}
}
