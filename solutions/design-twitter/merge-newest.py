from __future__ import annotations

import heapq
from collections import defaultdict
from itertools import islice

FEED_LENGTH = 10


class Twitter:
    def __init__(self) -> None:
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: dict[int, set[int]] = defaultdict(set)
        self.time = 0

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        self.tweets[userId].append((self.time, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = self.followees[userId] | {userId}
        # merge keeps one tweet of each author in a heap, and reads no further than it is asked to.
        newest_first = heapq.merge(*(reversed(self.tweets[author]) for author in authors), reverse=True)
        return [tweet_id for _, tweet_id in islice(newest_first, FEED_LENGTH)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
