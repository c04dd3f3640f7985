import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> balanced = new ArrayList<>();
        extend("", 0, 0, n, balanced);
        return balanced;
    }

    private void extend(String prefix, int opened, int closed, int n, List<String> balanced) {
        if (closed == n) balanced.add(prefix);
        if (opened < n) extend(prefix + "(", opened + 1, closed, n, balanced);
        if (closed < opened) extend(prefix + ")", opened, closed + 1, n, balanced);
    }
}
