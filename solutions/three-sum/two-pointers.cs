public class Solution {
    public IList<IList<int>> ThreeSum(int[] nums) {
        Array.Sort(nums);
        var triples = new List<IList<int>>();
        for (int first = 0; first < nums.Length; first++) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int low = first + 1, high = nums.Length - 1; low < high;) {
                int total = nums[first] + nums[low] + nums[high];
                if (total == 0 && (low == first + 1 || nums[low] != nums[low - 1])) {
                    triples.Add(new[] { nums[first], nums[low], nums[high] });
                }
                if (total > 0) high--;
                else low++;
            }
        }
        return triples;
    }
}
