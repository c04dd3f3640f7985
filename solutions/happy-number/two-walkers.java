class Solution {
    public boolean isHappy(int n) {
        int slow = n;
        int fast = step(n);
        while (slow != fast) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

    private int step(int n) {
        int sum = 0;
        for (int rest = n; rest > 0; rest /= 10) sum += (rest % 10) * (rest % 10);
        return sum;
    }
}
