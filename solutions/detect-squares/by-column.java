import java.util.HashMap;
import java.util.Map;

class DetectSquares {
    private final Map<Integer, Map<Integer, Integer>> columns = new HashMap<>();

    public void add(int[] point) {
        columns.computeIfAbsent(point[0], x -> new HashMap<>()).merge(point[1], 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0];
        int y = point[1];
        int ways = 0;
        for (var corner : columns.getOrDefault(x, Map.of()).entrySet()) {
            int otherY = corner.getKey();
            int side = otherY - y;
            if (side == 0) continue;
            for (int otherX : new int[] {x - side, x + side}) {
                ways += corner.getValue() * copiesAt(otherX, y) * copiesAt(otherX, otherY);
            }
        }
        return ways;
    }

    private int copiesAt(int x, int y) {
        return columns.getOrDefault(x, Map.of()).getOrDefault(y, 0);
    }
}
