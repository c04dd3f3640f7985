func minCostConnectPoints(points [][]int) (total int) {
	// The cheapest link from each point outside to the tree. The last point joins next.
	costs := make([]int, len(points))
	for index := range costs[1:] {
		costs[index] = math.MaxInt
	}
	for last := len(points) - 1; last > 0; last-- {
		nearest := 0
		for index, point := range points[:last] {
			x, y := point[0]-points[last][0], point[1]-points[last][1]
			costs[index] = min(costs[index], max(x, -x)+max(y, -y))
			if costs[index] < costs[nearest] {
				nearest = index
			}
		}
		total += costs[nearest]
		points[nearest], points[last-1] = points[last-1], points[nearest]
		costs[nearest] = costs[last-1]
	}
	return total
}
