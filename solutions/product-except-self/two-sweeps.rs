impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = Vec::new();
        let (mut before, mut after) = (1i32, 1i32);
        for &value in &nums {
            products.push(before);
            before = before.wrapping_mul(value);
        }
        for (product, &value) in products.iter_mut().zip(&nums).rev() {
            *product = product.wrapping_mul(after);
            after = after.wrapping_mul(value);
        }
        products
    }
}
