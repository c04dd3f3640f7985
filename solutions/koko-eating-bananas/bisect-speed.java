import java.util.Arrays;

class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int low = 1;
        int high = Arrays.stream(piles).max().getAsInt();
        while (low < high) {
            int middle = low + (high - low) / 2;
            // At a low speed the hours do not fit in an int.
            long hours = 0;
            for (int pile : piles) hours += (pile - 1) / middle + 1;
            if (hours <= h) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
