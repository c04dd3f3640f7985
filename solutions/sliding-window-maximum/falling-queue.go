func maxSlidingWindow(nums []int, k int) (maximums []int) {
	var queue []int // Indices, whose values fall from front to back.
	for index, value := range nums {
		for len(queue) > 0 && nums[queue[len(queue)-1]] <= value {
			queue = queue[:len(queue)-1]
		}
		queue = append(queue, index)
		if queue[0] == index-k {
			queue = queue[1:]
		}
		if index >= k-1 {
			maximums = append(maximums, nums[queue[0]])
		}
	}
	return maximums
}
