public class Solution {
    public int CoinChange(int[] coins, int amount) {
        // No payment needs more coins than the amount.
        int impossible = amount + 1;
        var fewest = new int[amount + 1];
        for (int total = 1; total <= amount; total++) {
            fewest[total] = impossible;
            foreach (int coin in coins) {
                if (coin <= total) fewest[total] = Math.Min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
