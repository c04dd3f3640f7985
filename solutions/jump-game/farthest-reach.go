func canJump(nums []int) bool {
	reach := 0
	for index, jump := range nums {
		if index > reach {
			return false
		}
		reach = max(reach, index+jump)
	}
	return true
}
