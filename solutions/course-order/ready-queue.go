func findOrder(numCourses int, prerequisites [][]int) (order []int) {
	unlocks, missing := make([][]int, numCourses), make([]int, numCourses)
	for _, pair := range prerequisites {
		unlocks[pair[1]] = append(unlocks[pair[1]], pair[0])
		missing[pair[0]]++
	}
	for course, count := range missing {
		if count == 0 {
			order = append(order, course)
		}
	}
	// The order is its own queue: the loop also reaches the courses that it adds.
	for taken := 0; taken < len(order); taken++ {
		for _, course := range unlocks[order[taken]] {
			if missing[course]--; missing[course] == 0 {
				order = append(order, course)
			}
		}
	}
	if len(order) < numCourses {
		return nil
	}
	return order
}
