public class Solution {
    public bool CanJump(int[] nums) {
        for (int index = 0, reach = 0; index < nums.Length; index++) {
            if (index > reach) return false;
            reach = Math.Max(reach, index + nums[index]);
        }
        return true;
    }
}
