func uniquePaths(m int, n int) int {
	routes := make([]int, n)
	routes[0] = 1
	for row := 0; row < m; row++ {
		// An entry holds the count of the square above until it is added to.
		for column := 1; column < n; column++ {
			routes[column] += routes[column-1]
		}
	}
	return routes[n-1]
}
