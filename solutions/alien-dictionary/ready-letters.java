import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> waitsFor = new HashMap<>();
        for (char letter : String.join("", words).toCharArray()) waitsFor.computeIfAbsent(letter, key -> new HashSet<>());
        for (int index = 1; index < words.length; index++) {
            String earlier = words[index - 1], later = words[index];
            if (later.startsWith(earlier)) continue;
            if (earlier.startsWith(later)) return "";
            int at = 0;
            while (earlier.charAt(at) == later.charAt(at)) at++;
            waitsFor.get(later.charAt(at)).add(earlier.charAt(at));
        }
        // The order is its own queue.
        StringBuilder order = new StringBuilder();
        for (char letter : waitsFor.keySet()) {
            if (waitsFor.get(letter).isEmpty()) order.append(letter);
        }
        for (int next = 0; next < order.length(); next++) {
            for (char letter : waitsFor.keySet()) {
                Set<Character> others = waitsFor.get(letter);
                if (others.remove(order.charAt(next)) && others.isEmpty()) order.append(letter);
            }
        }
        return order.length() == waitsFor.size() ? order.toString() : "";
    }
}
