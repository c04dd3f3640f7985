func networkDelayTime(times [][]int, n int, k int) (now int) {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}
	// Node 0 does not exist, and so is never reached.
	arrivals, settled := make([]int, n+1), make([]bool, n+1)
	for node := range arrivals {
		arrivals[node] = math.MaxInt
	}
	arrivals[k] = 0
	for round := 0; round < n; round++ {
		earliest := 0
		for node, arrival := range arrivals {
			if !settled[node] && arrival < arrivals[earliest] {
				earliest = node
			}
		}
		if earliest == 0 {
			return -1
		}
		now, settled[earliest] = arrivals[earliest], true
		for _, link := range links[earliest] {
			arrivals[link[1]] = min(arrivals[link[1]], now+link[2])
		}
	}
	return now
}
