public class Solution {
    public int[] ProductExceptSelf(int[] nums) {
        var products = new int[nums.Length];
        for (int index = 0, before = 1; index < nums.Length; before *= nums[index++]) products[index] = before;
        for (int index = nums.Length - 1, after = 1; index >= 0; after *= nums[index--]) products[index] *= after;
        return products;
    }
}
