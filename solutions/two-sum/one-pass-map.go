func twoSum(nums []int, target int) []int {
	positions := map[int]int{}
	for index, value := range nums {
		if other, seen := positions[target-value]; seen {
			return []int{other, index}
		}
		positions[value] = index
	}
	return nil
}
