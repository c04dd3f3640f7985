# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Design Twitter
aliases: [355]
difficulty: medium
topics: [design, hash-table, heap]
statement: |
  Write a class `Twitter`, a small network in which users post tweets and follow each other. It starts with no tweets, and with
  nobody following anybody.

  - `postTweet(userId, tweetId)` records a new tweet by that user. Its id says nothing about when it was posted.
  - `follow(followerId, followeeId)` makes the first user follow the second, if that is not so already.
  - `unfollow(followerId, followeeId)` ends that, and does nothing if the first did not follow the second.
  - `getNewsFeed(userId)` looks at all tweets by the user and by those whom the user now follows, however old. It returns the ids
    of the latest 10, newest first, or of all of them if there are fewer.
constraints:
  - User ids are from 1 to 500. The two users in a call of follow or unfollow are different.
  - Tweet ids are from 0 to 10,000, and no two tweets have the same id.
  - There are 1 to 30,000 calls. The number of tweets times the number of feeds asked for is at most 2 × 10⁶.
hints:
  - Whom a user follows can change at any time. Is it easier to keep feeds up to date, or to build one when it is asked for?
  - Give each tweet the next number of a counter, and keep a list for each author. Each list is then sorted by time.
  - Merge the lists from their newest ends, with a heap that holds one tweet of each author. Stop after 10.
target: { time: n log n, memory: n }
editorial: |
  One list of all tweets is enough: read it backwards, and keep those whose author is followed. But a user who follows only quiet
  people makes you read all of it. Keeping a finished feed for each user is no better, since following or unfollowing changes
  its past.

  **The idea.** Keep a set of followees for each user, and a list of tweets for each author, stamped by one shared counter. A feed
  is the start of a merge of sorted lists. Put the newest tweet of each author in a max-heap by time. Then, up to 10 times, take
  the top and put in the same author's tweet before it.

  **Why it is right.** The heap always holds each author's newest tweet that has not been taken. The newest of all that are left is
  one of those, so it is on top.

  **Cost.** O(1) time to post, follow or unfollow. A feed over f authors takes O(f log f) time, however much they have posted.
  Memory is O(1) for each tweet and each pair of users that is linked.

  **Usual mistakes.**
  - Ordering tweets by id.
  - Leaving out the user's own tweets.
  - Keeping followees in a list, so that following twice shows each tweet twice.
  - Failing on a user who has not been seen before, or on unfollowing someone who was not followed.
approaches:
  merge-newest.ts: Merges the authors' lists from their newest ends with a heap. A feed costs O(f log f) for f followees.
  one-timeline.ts: Reads one list of all tweets backwards. Much shorter, but a feed may have to pass every tweet.

class: Twitter
methods:
  postTweet:
    params:
      userId: { type: int, range: 1..500 }
      tweetId: { type: int, range: 0..10000 }
  getNewsFeed:
    params:
      userId: { type: int, range: 1..500 }
    returns: { type: list, items: int }
  follow:
    params:
      followerId: { type: int, range: 1..500 }
      followeeId: { type: int, range: 1..500, where: it !== followerId }
  unfollow:
    params:
      followerId: { type: int, range: 1..500 }
      followeeId: { type: int, range: 1..500, where: it !== followerId }
calls: 1..30000
loose: true

examples:
  - input:
      calls:
        - [Twitter]
        - [postTweet, 7, 90]
        - [postTweet, 4, 25]
        - [follow, 4, 7]
        - [getNewsFeed, 4]
        - [getNewsFeed, 7]
        - [unfollow, 4, 7]
        - [getNewsFeed, 4]
    output: [null, null, null, null, [25, 90], [90], null, [25]]
    explanation: Following user 7 shows an earlier tweet too. User 7 follows nobody.
  - input: { calls: [[Twitter], [unfollow, 3, 8], [getNewsFeed, 3]] }
    output: [null, null, []]

reference: merge-newest.ts
expect:
  orders-by-id.ts: wrong-answer
  follows-twice.ts: wrong-answer
  keeps-ten-in-all.ts: wrong-answer
