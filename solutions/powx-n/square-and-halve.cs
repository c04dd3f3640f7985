public class Solution {
    public double MyPow(double x, int n) {
        double factor = n < 0 ? 1 / x : x, result = 1;
        for (long exponent = Math.Abs((long)n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= factor;
            factor *= factor;
        }
        return result;
    }
}
