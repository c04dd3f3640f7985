public class Solution : VersionControl {
    public int FirstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (IsBadVersion(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
