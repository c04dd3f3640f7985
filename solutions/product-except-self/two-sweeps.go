func productExceptSelf(nums []int) []int {
	products := make([]int, len(nums))
	before, after := 1, 1
	for index, value := range nums {
		products[index] = before
		before *= value
	}
	for index := len(nums) - 1; index >= 0; index-- {
		products[index] *= after
		after *= nums[index]
	}
	return products
}
