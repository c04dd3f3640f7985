func subsets(nums []int) (found [][]int) {
	var decide func(index int, chosen []int)
	decide = func(index int, chosen []int) {
		if index == len(nums) {
			found = append(found, slices.Clone(chosen))
			return
		}
		decide(index+1, append(chosen, nums[index]))
		decide(index+1, chosen)
	}
	decide(0, nil)
	return found
}
