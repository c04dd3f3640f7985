import java.util.ArrayList;
import java.util.List;

class Solution {
    public int queensAttack(int n, int k, int queenRow, int queenColumn, int[][] obstacles) {
        // A direction is two signs, so the lists form a 3 × 3 table whose centre stays empty.
        List<List<Integer>> lists = new ArrayList<>();
        for (int direction = 0; direction < 9; direction++) lists.add(new ArrayList<>());
        for (int[] obstacle : obstacles) {
            int up = obstacle[0] - queenRow;
            int across = obstacle[1] - queenColumn;
            if (up != 0 && across != 0 && Math.abs(up) != Math.abs(across)) continue;
            lists.get(3 * Integer.signum(up) + Integer.signum(across) + 4).add(Math.max(Math.abs(up), Math.abs(across)));
        }
        int[] rowRoom = {queenRow - 1, n, n - queenRow};
        int[] columnRoom = {queenColumn - 1, n, n - queenColumn};
        int attacked = 0;
        for (int direction = 0; direction < 9; direction++) {
            if (direction == 4) continue;
            int reach = Math.min(rowRoom[direction / 3], columnRoom[direction % 3]);
            for (int distance : lists.get(direction)) reach = Math.min(reach, distance - 1);
            attacked += reach;
        }
        return attacked;
    }
}
