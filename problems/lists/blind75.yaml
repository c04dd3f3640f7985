format: 1
title: Blind 75
credit: The list is by Yangshun Tay. Its topics and order are from neetcode-gh/leetcode (MIT).
topics:
  - name: Arrays & Hashing
    problems:
      - contains-duplicate
      - valid-anagram
      - two-sum
      - group-anagrams
      - top-k-frequent-elements
      - product-except-self
      - encode-and-decode-strings
      - longest-consecutive-sequence
  - name: Two Pointers
    problems:
      - valid-palindrome
      - three-sum
      - container-with-most-water
  - name: Sliding Window
    problems:
      - best-time-to-buy-and-sell-stock
      - longest-substring
      - longest-repeating-character-replacement
      - minimum-window-substring
  - name: Stack
    problems:
      - valid-parentheses
  - name: Binary Search
    problems:
      - find-minimum-in-rotated-sorted-array
      - search-rotated-array
  - name: Linked List
    problems:
      - reverse-linked-list
      - merge-two-sorted-lists
      - reorder-list
      - remove-nth-node-from-end-of-list
      - linked-list-cycle
      - merge-k-lists
  - name: Trees
    problems:
      - invert-binary-tree
      - maximum-depth-of-binary-tree
      - same-tree
      - subtree-of-another-tree
      - lowest-common-ancestor-of-a-binary-search-tree
      - level-order
      - validate-bst
      - kth-smallest-element-in-a-bst
      - construct-binary-tree-from-preorder-and-inorder-traversal
      - binary-tree-maximum-path-sum
      - serialize-and-deserialize-binary-tree
  - name: Tries
    problems:
      - implement-trie-prefix-tree
      - design-add-and-search-words-data-structure
      - word-search-ii
  - name: Heap / Priority Queue
    problems:
      - find-median-from-data-stream
  - name: Backtracking
    problems:
      - combination-sum
      - word-search
  - name: Graphs
    problems:
      - number-of-islands
      - clone-graph
      - pacific-atlantic-water-flow
      - course-schedule
      - number-of-connected-components-in-an-undirected-graph
      - graph-valid-tree
  - name: Advanced Graphs
    problems:
      - alien-dictionary
  - name: 1-D Dynamic Programming
    problems:
      - climbing-stairs
      - house-robber
      - house-robber-ii
      - longest-palindromic-substring
      - palindromic-substrings
      - decode-ways
      - coin-change
      - maximum-product-subarray
      - word-break
      - longest-increasing-subsequence
  - name: 2-D Dynamic Programming
    problems:
      - unique-paths
      - longest-common-subsequence
  - name: Greedy
    problems:
      - maximum-subarray
      - jump-game
  - name: Intervals
    problems:
      - insert-interval
      - merge-intervals
      - non-overlapping-intervals
      - meeting-rooms
      - meeting-rooms-ii
  - name: Math & Geometry
    problems:
      - rotate-image
      - spiral-matrix
      - set-matrix-zeroes
  - name: Bit Manipulation
    problems:
      - number-of-1-bits
      - counting-bits
      - reverse-bits
      - missing-number
      - sum-of-two-integers
