#include <bits/stdc++.h>
using namespace std;

int sign(int value) { return (value > 0) - (value < 0); }

int queensAttack(int n, int k, int r_q, int c_q, const vector<vector<int>>& obstacles) {
    // A direction is two signs, so the lists form a 3 × 3 table whose centre stays empty.
    vector<int> lists[3][3];
    for (const auto& obstacle : obstacles) {
        int up = obstacle[0] - r_q, across = obstacle[1] - c_q;
        if (up != 0 && across != 0 && abs(up) != abs(across)) continue;
        lists[sign(up) + 1][sign(across) + 1].push_back(max(abs(up), abs(across)));
    }
    const int rowRoom[] = {r_q - 1, n, n - r_q}, columnRoom[] = {c_q - 1, n, n - c_q};
    int attacked = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (row == 1 && column == 1) continue;
            int reach = min(rowRoom[row], columnRoom[column]);
            for (int distance : lists[row][column]) reach = min(reach, distance - 1);
            attacked += reach;
        }
    }
    return attacked;
}
