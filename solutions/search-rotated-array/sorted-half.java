class Solution {
    public int search(int[] nums, int target) {
        int low = 0;
        int high = nums.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            boolean isLeftSorted = nums[low] <= nums[middle];
            boolean isOnLeft = isLeftSorted
                ? nums[low] <= target && target < nums[middle]
                : target < nums[middle] || target > nums[high];
            if (isOnLeft) high = middle - 1;
            else low = middle + 1;
        }
        return -1;
    }
}
