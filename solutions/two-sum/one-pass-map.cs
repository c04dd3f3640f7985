public class Solution {
    public int[] TwoSum(int[] nums, int target) {
        var positions = new Dictionary<int, int>();
        for (int index = 0; index < nums.Length; index++) {
            if (positions.TryGetValue(target - nums[index], out int other)) return new[] { other, index };
            positions[nums[index]] = index;
        }
        return Array.Empty<int>();
    }
}
