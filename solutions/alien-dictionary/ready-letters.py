from __future__ import annotations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for: dict[str, set[str]] = {letter: set() for letter in set("".join(words))}
        for earlier, later in zip(words, words[1:]):
            for first, second in zip(earlier, later):
                if first != second:
                    waits_for[second].add(first)
                    break
            else:
                if len(earlier) > len(later):
                    return ""
        # The order is its own queue: the loop also reaches the letters that it adds.
        order = [letter for letter, others in waits_for.items() if not others]
        for taken in order:
            for letter, others in waits_for.items():
                if taken in others:
                    others.remove(taken)
                    if not others:
                        order.append(letter)
        return "".join(order) if len(order) == len(waits_for) else ""
