class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.length + nums2.length;
        int lowerHalf = total / 2;
        // Finds the fewest values that nums1 can give to the lower half without nums2 giving one that is too large.
        int low = 0;
        int high = nums1.length;
        while (low < high) {
            int cut = (low + high) / 2;
            if (after(nums1, cut) < before(nums2, lowerHalf - cut)) low = cut + 1;
            else high = cut;
        }
        int upper = Math.min(after(nums1, low), after(nums2, lowerHalf - low));
        if (total % 2 == 1) return upper;
        return (Math.max(before(nums1, low), before(nums2, lowerHalf - low)) + upper) / 2.0;
    }

    private static int before(int[] nums, int cut) {
        return cut > 0 ? nums[cut - 1] : Integer.MIN_VALUE;
    }

    private static int after(int[] nums, int cut) {
        return cut < nums.length ? nums[cut] : Integer.MAX_VALUE;
    }
}
