from __future__ import annotations


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def queensAttack(n: int, k: int, r_q: int, c_q: int, obstacles: list[list[int]]) -> int:
    row_room = {-1: r_q - 1, 0: n, 1: n - r_q}
    column_room = {-1: c_q - 1, 0: n, 1: n - c_q}
    # Each direction's list holds the free squares before the edge, and then before each obstacle.
    reaches = {
        (up, across): [min(row_room[up], column_room[across])]
        for up in row_room
        for across in column_room
        if up or across
    }
    for row, column in obstacles:
        up, across = row - r_q, column - c_q
        if up == 0 or across == 0 or abs(up) == abs(across):
            reaches[sign(up), sign(across)].append(max(abs(up), abs(across)) - 1)
    return sum(map(min, reaches.values()))
