from __future__ import annotations

from math import inf


def before(nums: list[int], cut: int) -> float:
    return nums[cut - 1] if cut > 0 else -inf


def after(nums: list[int], cut: int) -> float:
    return nums[cut] if cut < len(nums) else inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        if len(nums1) > len(nums2):
            nums1, nums2 = nums2, nums1
        lower_half, is_odd = divmod(len(nums1) + len(nums2), 2)
        # Finds the fewest values that nums1 can give to the lower half without nums2 giving one that is too large.
        low, high = 0, len(nums1)
        while low < high:
            cut = (low + high) // 2
            if after(nums1, cut) < before(nums2, lower_half - cut):
                low = cut + 1
            else:
                high = cut
        upper = min(after(nums1, low), after(nums2, lower_half - low))
        if is_odd:
            return upper
        return (max(before(nums1, low), before(nums2, lower_half - low)) + upper) / 2
