from __future__ import annotations


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)
                nums[place], nums[index] = nums[index], nums[place]

        fill(0)
        return found
