from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        rows: list[str] = []
        columns: set[int] = set()
        sums: set[int] = set()
        differences: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for column in range(n):
                if column in columns or row + column in sums or row - column in differences:
                    continue
                columns.add(column)
                sums.add(row + column)
                differences.add(row - column)
                rows.append("." * column + "Q" + "." * (n - column - 1))
                place(row + 1)
                rows.pop()
                columns.remove(column)
                sums.remove(row + column)
                differences.remove(row - column)

        place(0)
        return boards
