class Solution {
    public int coinChange(int[] coins, int amount) {
        // No payment needs more coins than the amount, and adding 1 to this cannot overflow.
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        for (int sum = 1; sum <= amount; sum++) {
            fewest[sum] = impossible;
            for (int coin : coins) {
                if (coin <= sum) fewest[sum] = Math.min(fewest[sum], fewest[sum - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
