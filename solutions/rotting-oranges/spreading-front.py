from __future__ import annotations


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
        fresh = {(row, column) for row, column in cells if grid[row][column] == 1}
        front = {(row, column) for row, column in cells if grid[row][column] == 2}
        minutes = 0
        while fresh and front:
            front = {
                cell
                for row, column in front
                for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
                if cell in fresh
            }
            fresh -= front
            minutes += 1
        return -1 if fresh else minutes
