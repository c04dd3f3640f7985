class Solution {
    public int trap(int[] height) {
        int water = 0;
        int level = 0;
        int left = 0;
        int right = height.length - 1;
        while (left < right) {
            int lower = height[left] < height[right] ? height[left++] : height[right--];
            level = Math.max(level, lower);
            water += level - lower;
        }
        return water;
    }
}
