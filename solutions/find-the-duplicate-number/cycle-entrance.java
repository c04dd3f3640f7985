class Solution {
    public int findDuplicate(int[] nums) {
        int slow = 0;
        int fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        int fromStart = 0;
        while (fromStart != slow) {
            fromStart = nums[fromStart];
            slow = nums[slow];
        }
        return slow;
    }
}
