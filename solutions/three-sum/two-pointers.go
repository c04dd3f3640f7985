func threeSum(nums []int) (triples [][]int) {
	sort.Ints(nums)
	for first, least := range nums {
		if first > 0 && least == nums[first-1] {
			continue
		}
		for low, high := first+1, len(nums)-1; low < high; {
			total := least + nums[low] + nums[high]
			if total > 0 {
				high--
				continue
			}
			if total == 0 && (low == first+1 || nums[low] != nums[low-1]) {
				triples = append(triples, []int{least, nums[low], nums[high]})
			}
			low++
		}
	}
	return triples
}
