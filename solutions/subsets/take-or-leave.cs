public class Solution {
    public IList<IList<int>> Subsets(int[] nums) {
        var found = new List<IList<int>>();
        var chosen = new List<int>();
        void Decide(int index) {
            if (index == nums.Length) {
                found.Add(chosen.ToArray());
                return;
            }
            chosen.Add(nums[index]);
            Decide(index + 1);
            chosen.RemoveAt(chosen.Count - 1);
            Decide(index + 1);
        }
        Decide(0);
        return found;
    }
}
