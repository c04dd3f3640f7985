class Solution {
    public String multiply(String num1, String num2) {
        int[] cells = new int[num1.length() + num2.length()];
        for (int i = 0; i < num1.length(); i++) {
            for (int j = 0; j < num2.length(); j++) {
                cells[i + j + 1] += (num1.charAt(i) - '0') * (num2.charAt(j) - '0');
            }
        }
        for (int at = cells.length - 1; at > 0; at--) {
            cells[at - 1] += cells[at] / 10;
            cells[at] %= 10;
        }
        StringBuilder product = new StringBuilder();
        for (int digit : cells) {
            if (digit != 0 || product.length() > 0) product.append(digit);
        }
        return product.length() == 0 ? "0" : product.toString();
    }
}
