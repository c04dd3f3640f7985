class Solution {
    public int[] productExceptSelf(int[] nums) {
        int[] products = new int[nums.length];
        int before = 1;
        for (int index = 0; index < nums.length; index++) {
            products[index] = before;
            before *= nums[index];
        }
        int after = 1;
        for (int index = nums.length - 1; index >= 0; index--) {
            products[index] *= after;
            after *= nums[index];
        }
        return products;
    }
}
