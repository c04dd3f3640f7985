- problem: car-fleet
  name: epsilon-compare.js
  kind: hard
  mistake: Arrival times are compared with an absolute epsilon of 1e-9, which merges separate fleets when very fast cars start close to the finish.
  source: |
    var carFleet = function(target, position, speed) {
      const EPS = 1e-9;
      const order = position.map((_, i) => i).sort((a, b) => position[b] - position[a]);
      let fleets = 0, slowest = 0;
      for (const i of order) {
        const time = (target - position[i]) / speed[i];
        if (time > slowest + EPS) {
          fleets++;
          slowest = time;
        }
      }
      return fleets;
    };
- problem: word-break
  name: object-as-set.js
  kind: hard
  mistake: The dictionary is a plain object, so the inherited property "constructor" counts as a word when s contains it.
  source: |
    var wordBreak = function(s, wordDict) {
      const known = {};
      for (const w of wordDict) known[w] = true;
      const ok = new Array(s.length + 1).fill(false);
      ok[0] = true;
      for (let i = 1; i <= s.length; i++) {
        for (let j = Math.max(0, i - 20); j < i && !ok[i]; j++) {
          if (ok[j] && known[s.slice(j, i)]) ok[i] = true;
        }
      }
      return ok[s.length];
    };
- problem: evaluate-reverse-polish-notation
  name: parseint-truncation.js
  kind: hard
  mistake: It truncates with parseInt, which reads the exponent form of a non-zero quotient below 1e-6 as its leading digit.
  source: |
    var evalRPN = function(tokens) {
      const stack = [];
      for (const t of tokens) {
        if (t.length === 1 && "+-*/".includes(t)) {
          const b = stack.pop(), a = stack.pop();
          if (t === "+") stack.push(a + b);
          else if (t === "-") stack.push(a - b);
          else if (t === "*") stack.push(a * b);
          else stack.push(parseInt(a / b));
        } else {
          stack.push(Number(t));
        }
      }
      return stack[0] | 0;
    };
- problem: subsets-ii
  name: joined-key.js
  kind: hard
  mistake: Subsets are deduplicated by joining them with no separator, so [-10] and [-1, 0] collide when all three values are present.
  source: |
    var subsetsWithDup = function(nums) {
      nums.sort((a, b) => a - b);
      const seen = new Set(), out = [];
      for (let mask = 0; mask < 1 << nums.length; mask++) {
        const subset = nums.filter((_, i) => mask >> i & 1);
        const key = subset.join("");
        if (!seen.has(key)) {
          seen.add(key);
          out.push(subset);
        }
      }
      return out;
    };
- problem: binary-tree-right-side-view
  name: heap-positions.js
  kind: hard
  mistake: It keeps the node with the largest heap position on each level, and those positions lose precision past 2^53, so a fork more than 53 levels down shows its left node.
  source: |
    var rightSideView = function(root) {
      const view = [], best = [];
      const walk = (node, depth, pos) => {
        if (!node) return;
        if (depth === view.length || pos > best[depth]) {
          best[depth] = pos;
          view[depth] = node.val;
        }
        walk(node.left, depth + 1, 2 * pos);
        walk(node.right, depth + 1, 2 * pos + 1);
      };
      walk(root, 0, 1);
      return view;
    };
- problem: largest-rectangle-in-histogram
  name: pruned-expansion.js
  kind: hard
  mistake: It expands from each bar with two prunings that handle flat and random input, but is quadratic when two heights alternate and one low bar defeats the bound.
  source: |
    var largestRectangleArea = function(heights) {
      const n = heights.length;
      let best = 0;
      for (let i = 0; i < n; i++) {
        const h = heights[i];
        if (h * n <= best || (i > 0 && heights[i - 1] === h)) continue;
        let l = i, r = i;
        while (l > 0 && heights[l - 1] >= h) l--;
        while (r < n - 1 && heights[r + 1] >= h) r++;
        best = Math.max(best, h * (r - l + 1));
      }
      return best;
    };
- problem: lru-cache
  name: compaction-order.js
  kind: hard
  mistake: Compacting the use log rebuilds it in insertion order, not order of use, which shows when an eviction soon follows a run of over 65,536 uses with none.
  source: |
    var LRUCache = function(capacity) {
      this.capacity = capacity;
      this.entries = new Map();
      this.log = [];
      this.head = 0;
      this.clock = 0;
    };
    LRUCache.prototype.touch = function(key, entry) {
      if (this.log.length - this.head > 65536) {
        this.log = Array.from(this.entries, ([k, e]) => [k, e.stamp]);
        this.head = 0;
      }
      entry.stamp = ++this.clock;
      this.log.push([key, entry.stamp]);
    };
    LRUCache.prototype.get = function(key) {
      const entry = this.entries.get(key);
      if (!entry) return -1;
      this.touch(key, entry);
      return entry.value;
    };
    LRUCache.prototype.put = function(key, value) {
      if (!this.entries.has(key)) this.entries.set(key, { value, stamp: 0 });
      const entry = this.entries.get(key);
      entry.value = value;
      this.touch(key, entry);
      while (this.entries.size > this.capacity) {
        const [k, stamp] = this.log[this.head++];
        const e = this.entries.get(k);
        if (e && e.stamp === stamp) this.entries.delete(k);
      }
    };
- problem: encode-and-decode-strings
  name: unescape-order.js
  kind: hard
  mistake: Decoding undoes the ampersand escape before the comma escape, so a string that itself contains "&comma;" comes back as a comma.
  source: |
    class Codec {
      encode(strs) {
        return strs.map(s => s.replace(/&/g, "&amp;").replace(/,/g, "&comma;")).join(",");
      }
      decode(data) {
        return data.split(",").map(s => s.replace(/&amp;/g, "&").replace(/&comma;/g, ","));
      }
    }
- problem: edit-distance
  name: fixed-band.js
  kind: hard
  mistake: It fills only a band 100 cells beyond the length difference, so it overestimates when a long shared block is shifted by more than 100 places.
  source: |
    var minDistance = function(word1, word2) {
      const m = word1.length, n = word2.length;
      const band = Math.abs(m - n) + 100;
      let prev = Array.from({ length: n + 1 }, (_, j) => j);
      for (let i = 1; i <= m; i++) {
        const cur = new Array(n + 1).fill(m + n);
        cur[0] = i;
        for (let j = Math.max(1, i - band); j <= Math.min(n, i + band); j++) {
          const cost = word1[i - 1] === word2[j - 1] ? 0 : 1;
          cur[j] = Math.min(prev[j - 1] + cost, prev[j] + 1, cur[j - 1] + 1);
        }
        prev = cur;
      }
      return prev[n];
    };
- problem: permutation-in-string
  name: power-sums.py
  kind: hard
  mistake: Windows are compared by the sums of the first three powers of their letters, which different multisets such as aehl and bcjk share.
  source: |
    class Solution:
        def checkInclusion(self, s1: str, s2: str) -> bool:
            def weight(ch):
                v = ord(ch) - 96
                return v + (v * v << 32) + (v ** 3 << 64)

            k = len(s1)
            want = sum(map(weight, s1))
            have = 0
            for i, ch in enumerate(s2):
                have += weight(ch)
                if i >= k:
                    have -= weight(s2[i - k])
                if i >= k - 1 and have == want:
                    return True
            return False
- problem: kth-largest
  name: median-of-three.py
  kind: hard
  mistake: Quickselect with a fixed median-of-three pivot handles sorted and equal values, but is quadratic when the first and middle values are the smallest in every round.
  source: |
    class Solution:
        def findKthLargest(self, nums: List[int], k: int) -> int:
            while True:
                pivot = sorted((nums[0], nums[len(nums) // 2], nums[-1]))[1]
                larger = [x for x in nums if x > pivot]
                smaller = [x for x in nums if x < pivot]
                at_least = len(nums) - len(smaller)
                if k <= len(larger):
                    nums = larger
                elif k <= at_least:
                    return pivot
                else:
                    k -= at_least
                    nums = smaller
- problem: powx-n
  name: close-to-one.py
  kind: hard
  mistake: A base within 1e-9 of 1 or -1 is treated as exactly that, which is wrong when the exponent is huge.
  source: |
    import math

    class Solution:
        def myPow(self, x: float, n: int) -> float:
            if math.isclose(abs(x), 1.0):
                return -1.0 if x < 0 and n % 2 else 1.0
            if n < 0:
                x, n = 1 / x, -n
            result = 1.0
            while n:
                if n & 1:
                    result *= x
                x *= x
                n >>= 1
            return result
- problem: min-cost-to-connect-all-points
  name: nearest-neighbours.py
  kind: hard
  mistake: Kruskal uses only the 24 nearest neighbours of each point unless they leave the graph disconnected, so it misses the link between two dense clusters that a far point also joins.
  source: |
    class Solution:
        def minCostConnectPoints(self, points: List[List[int]]) -> int:
            n = len(points)

            def kruskal(keep):
                edges = []
                for i, (x, y) in enumerate(points):
                    near = sorted((abs(x - a) + abs(y - b), i, j) for j, (a, b) in enumerate(points))
                    edges += near[1:keep + 1]
                edges.sort()
                parent = list(range(n))

                def find(v):
                    while parent[v] != v:
                        parent[v] = parent[parent[v]]
                        v = parent[v]
                    return v

                total = used = 0
                for d, i, j in edges:
                    a, b = find(i), find(j)
                    if a != b:
                        parent[a] = b
                        total += d
                        used += 1
                        if used == n - 1:
                            break
                return total if used == n - 1 else None

            total = kruskal(24)
            return total if total is not None else kruskal(n)
- problem: balanced-binary-tree
  name: height-bound.py
  kind: hard
  mistake: It rejects any tree more than two levels taller than a complete one, but the sparsest balanced trees of about a thousand nodes or more are taller than that.
  source: |
    class Solution:
        def isBalanced(self, root: Optional[TreeNode]) -> bool:
            nodes = [root] if root else []
            for node in nodes:
                nodes.extend(c for c in (node.left, node.right) if c)
            # A balanced tree is only about log2(n) high, so deep recursion can stop early.
            limit = len(nodes).bit_length() + 2

            def height(node, depth):
                if not node:
                    return 0
                if depth > limit:
                    return -1
                left = height(node.left, depth + 1)
                right = height(node.right, depth + 1)
                if left < 0 or right < 0 or abs(left - right) > 1:
                    return -1
                return max(left, right) + 1

            return height(root, 1) >= 0
- problem: hand-of-straights
  name: residue-counts.py
  kind: hard
  mistake: It only checks that each gapless stretch of values has equally many cards of every remainder, which some hands with a thin middle satisfy without splitting into straights.
  source: |
    from collections import Counter

    class Solution:
        def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
            count = Counter(hand)
            for start in count:
                if start - 1 in count:
                    continue
                residues = Counter()
                v = start
                while v in count:
                    residues[v % groupSize] += count[v]
                    v += 1
                if len(residues) != groupSize or len(set(residues.values())) != 1:
                    return False
            return True
- problem: word-search
  name: memoised-failures.py
  kind: hard
  mistake: Failures are remembered by cell, index and previous cell but not by the cells in use, so a good path is dropped when a blocked one took the same step first.
  source: |
    class Solution:
        def exist(self, board: List[List[str]], word: str) -> bool:
            m, n = len(board), len(board[0])
            used = set()

            def walk(r, c, i, came_from, failed):
                if not (0 <= r < m and 0 <= c < n) or (r, c) in used or board[r][c] != word[i]:
                    return False
                if i == len(word) - 1:
                    return True
                state = (r, c, i, came_from)
                if state in failed:
                    return False
                used.add((r, c))
                found = any(walk(r + dr, c + dc, i + 1, (r, c), failed)
                            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
                used.remove((r, c))
                if not found:
                    failed.add(state)
                return found

            return any(walk(r, c, 0, None, set()) for r in range(m) for c in range(n))
- problem: swim-in-rising-water
  name: bounded-sweeps.py
  kind: hard
  mistake: It relaxes the grid with at most 2n pairs of forward and backward sweeps, too few when the best route is a long corridor that keeps turning back.
  source: |
    class Solution:
        def swimInWater(self, grid: List[List[int]]) -> int:
            n = len(grid)
            best = [[n * n] * n for _ in range(n)]
            best[0][0] = grid[0][0]
            cells = [(r, c) for r in range(n) for c in range(n)]
            sweep = cells + cells[::-1]
            for _ in range(2 * n):
                changed = False
                for r, c in sweep:
                    for a, b in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
                        if 0 <= a < n and 0 <= b < n:
                            t = max(best[a][b], grid[r][c])
                            if t < best[r][c]:
                                best[r][c] = t
                                changed = True
                if not changed:
                    break
            return best[-1][-1]
- problem: target-sum
  name: memo-stride.py
  kind: hard
  mistake: The memo key index * 1001 + sum ignores that sums can be negative, so states collide when early values add up to more than 500.
  source: |
    class Solution:
        def findTargetSumWays(self, nums: List[int], target: int) -> int:
            memo = {}

            def ways(i, total):
                if i == len(nums):
                    return int(total == target)
                key = i * 1001 + total
                if key not in memo:
                    memo[key] = ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])
                return memo[key]

            return ways(0, 0)
- problem: valid-anagram
  name: byte-counters.java
  kind: hard
  mistake: The counters are bytes, so strings whose letter counts differ only by multiples of 256 pass as anagrams.
  source: |
    class Solution {
        public boolean isAnagram(String s, String t) {
            if (s.length() != t.length()) return false;
            byte[] balance = new byte[26];
            for (int i = 0; i < s.length(); i++) {
                balance[s.charAt(i) - 'a']++;
                balance[t.charAt(i) - 'a']--;
            }
            for (int b : balance) if (b != 0) return false;
            return true;
        }
    }
- problem: happy-number
  name: seen-table-size.java
  kind: hard
  mistake: The table is sized for nine nines, but the ten-digit 1999999999 steps to 730 and indexes past its end.
  source: |
    class Solution {
        public boolean isHappy(int n) {
            boolean[] seen = new boolean[9 * 81 + 1];
            while (true) {
                int sum = 0;
                for (; n > 0; n /= 10) sum += (n % 10) * (n % 10);
                if (sum == 1) return true;
                if (seen[sum]) return false;
                seen[sum] = true;
                n = sum;
            }
        }
    }
- problem: number-of-islands
  name: ring-queue.java
  kind: hard
  mistake: The circular queue assumes that the search frontier is at most about a perimeter long, and overwrites itself on a large, evenly branching island such as an H-tree.
  source: |
    class Solution {
        public int numIslands(char[][] grid) {
            int m = grid.length, n = grid[0].length, islands = 0;
            int size = 4 * (m + n);
            int[] queue = new int[size];
            int[] step = {0, 1, 0, -1, 0};
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    if (grid[i][j] != '1') continue;
                    islands++;
                    grid[i][j] = '0';
                    int head = 0, tail = 1;
                    queue[0] = i * n + j;
                    while (head != tail) {
                        int cell = queue[head];
                        head = (head + 1) % size;
                        for (int d = 0; d < 4; d++) {
                            int r = cell / n + step[d], c = cell % n + step[d + 1];
                            if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] != '1') continue;
                            grid[r][c] = '0';
                            queue[tail] = r * n + c;
                            tail = (tail + 1) % size;
                        }
                    }
                }
            }
            return islands;
        }
    }
- problem: three-sum
  name: int-pair-key.java
  kind: hard
  mistake: The key that removes repeats overflows an int, so one of two triples is lost when their smallest values and middle values differ by amounts that wrap to the same key.
  source: |
    class Solution {
        public List<List<Integer>> threeSum(int[] nums) {
            Arrays.sort(nums);
            Set<Long> seen = new HashSet<>();
            List<List<Integer>> out = new ArrayList<>();
            for (int i = 0; i < nums.length; i++) {
                if (i > 0 && nums[i] == nums[i - 1]) continue;
                int l = i + 1, r = nums.length - 1;
                while (l < r) {
                    int sum = nums[i] + nums[l] + nums[r];
                    if (sum < 0) l++;
                    else if (sum > 0) r--;
                    else {
                        long key = nums[i] * 200001 + nums[l];
                        if (seen.add(key)) out.add(Arrays.asList(nums[i], nums[l], nums[r]));
                        l++;
                        r--;
                    }
                }
            }
            return out;
        }
    }
- problem: word-search-ii
  name: long-visited-mask.java
  kind: hard
  mistake: Visited cells are bits of one long, so on a board of over 64 cells a word is missed when its path holds two cells whose indices are 64 apart.
  source: |
    class Solution {
        static class Branch {
            Branch[] next = new Branch[26];
            String word;
        }

        public List<String> findWords(char[][] board, String[] words) {
            Branch root = new Branch();
            for (String w : words) {
                Branch at = root;
                for (char ch : w.toCharArray()) {
                    if (at.next[ch - 'a'] == null) at.next[ch - 'a'] = new Branch();
                    at = at.next[ch - 'a'];
                }
                at.word = w;
            }
            List<String> out = new ArrayList<>();
            for (int r = 0; r < board.length; r++)
                for (int c = 0; c < board[0].length; c++) walk(board, r, c, root, 0L, out);
            return out;
        }

        private void walk(char[][] board, int r, int c, Branch at, long used, List<String> out) {
            if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return;
            long bit = 1L << (r * board[0].length + c);
            if ((used & bit) != 0) return;
            at = at.next[board[r][c] - 'a'];
            if (at == null) return;
            if (at.word != null) {
                out.add(at.word);
                at.word = null;
            }
            used |= bit;
            walk(board, r + 1, c, at, used, out);
            walk(board, r - 1, c, at, used, out);
            walk(board, r, c + 1, at, used, out);
            walk(board, r, c - 1, at, used, out);
        }
    }
- problem: cheapest-flights-within-k-stops
  name: packed-state.java
  kind: hard
  mistake: Price, flight count and city are packed into one int, which overflows once a trip costs 131,072 or more, as on a long chain of dear flights.
  source: |
    class Solution {
        public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
            int[][] price = new int[n][n];
            for (int[] f : flights) price[f[0]][f[1]] = f[2];
            int[] fewest = new int[n];
            Arrays.fill(fewest, Integer.MAX_VALUE);
            PriorityQueue<Long> heap = new PriorityQueue<>();
            heap.add((long) src);
            while (!heap.isEmpty()) {
                long state = heap.poll();
                int city = (int) (state & 127), taken = (int) (state >> 7 & 127), cost = (int) (state >> 14);
                if (city == dst) return cost;
                if (taken > k || taken >= fewest[city]) continue;
                fewest[city] = taken;
                for (int to = 0; to < n; to++) {
                    if (price[city][to] == 0) continue;
                    long next = (cost + price[city][to]) << 14 | (taken + 1) << 7 | to;
                    heap.add(next);
                }
            }
            return -1;
        }
    }
- problem: subtree-of-another-tree
  name: unchecked-hash.java
  kind: hard
  mistake: Subtrees are compared only by a linear hash, so different trees match when changes in their values cancel, as when a node and its right leaf swap values.
  source: |
    class Solution {
        public boolean isSubtree(TreeNode root, TreeNode subRoot) {
            Set<Integer> hashes = new HashSet<>();
            hash(root, hashes);
            return hashes.contains(hash(subRoot, new HashSet<>()));
        }

        private int hash(TreeNode node, Set<Integer> hashes) {
            if (node == null) return 1000003;
            int h = Objects.hash(node.val, hash(node.left, hashes), hash(node.right, hashes));
            hashes.add(h);
            return h;
        }
    }
- problem: minimum-window-substring
  name: boxed-counts.java
  kind: hard
  mistake: Boxed counts are compared with ==, which fails once t needs some letter more than 127 times.
  source: |
    class Solution {
        public String minWindow(String s, String t) {
            Map<Character, Integer> need = new HashMap<>(), have = new HashMap<>();
            for (char c : t.toCharArray()) need.merge(c, 1, Integer::sum);
            int met = 0, left = 0, start = 0, best = Integer.MAX_VALUE;
            for (int right = 0; right < s.length(); right++) {
                char c = s.charAt(right);
                have.merge(c, 1, Integer::sum);
                if (have.get(c) == need.get(c)) met++;
                while (met == need.size()) {
                    if (right - left + 1 < best) {
                        best = right - left + 1;
                        start = left;
                    }
                    char d = s.charAt(left++);
                    if (have.merge(d, -1, Integer::sum) < need.getOrDefault(d, 0)) met--;
                }
            }
            return best == Integer.MAX_VALUE ? "" : s.substring(start, start + best);
        }
    }
- problem: word-break
  name: count-the-ways.java
  kind: hard
  mistake: It counts the ways to cut s in a long and tests for non-zero, so it says false when the count is a multiple of 2^64, as with 64 independent two-way choices.
  source: |
    class Solution {
        public boolean wordBreak(String s, List<String> wordDict) {
            Set<String> words = new HashSet<>(wordDict);
            long[] ways = new long[s.length() + 1];
            ways[0] = 1;
            for (int i = 1; i <= s.length(); i++)
                for (int j = Math.max(0, i - 20); j < i; j++)
                    if (words.contains(s.substring(j, i))) ways[i] += ways[j];
            return ways[s.length()] != 0;
        }
    }
- problem: implement-trie-prefix-tree
  name: wrapping-hash.cpp
  kind: hard
  mistake: It stores only polynomial hashes modulo 2^64, which collide for a Thue-Morse word of 1,024 letters and its complement.
  source: |
    class Trie {
        unordered_set<unsigned long long> words, prefixes;

        static unsigned long long extend(unsigned long long h, char c) { return h * 131 + c; }

        static unsigned long long hashOf(const string& s) {
            unsigned long long h = 0;
            for (char c : s) h = extend(h, c);
            return h;
        }

    public:
        Trie() {}

        void insert(string word) {
            unsigned long long h = 0;
            for (char c : word) {
                h = extend(h, c);
                prefixes.insert(h);
            }
            words.insert(h);
        }

        bool search(string word) { return words.count(hashOf(word)) > 0; }

        bool startsWith(string prefix) { return prefixes.count(hashOf(prefix)) > 0; }
    };
- problem: network-delay-time
  name: floyd-loop-order.cpp
  kind: hard
  mistake: Floyd-Warshall has the middle node in the innermost loop and is run twice, which still misses some long shortest paths whose nodes are numbered out of order.
  source: |
    class Solution {
    public:
        int networkDelayTime(vector<vector<int>>& times, int n, int k) {
            const int INF = 1e8;
            vector<vector<int>> d(n + 1, vector<int>(n + 1, INF));
            for (int i = 1; i <= n; i++) d[i][i] = 0;
            for (auto& t : times) d[t[0]][t[1]] = t[2];
            for (int pass = 0; pass < 2; pass++)
                for (int i = 1; i <= n; i++)
                    for (int j = 1; j <= n; j++)
                        for (int via = 1; via <= n; via++)
                            d[i][j] = min(d[i][j], d[i][via] + d[via][j]);
            int last = *max_element(d[k].begin() + 1, d[k].end());
            return last >= INF ? -1 : last;
        }
    };
- problem: k-closest-points-to-origin
  name: float-distance.cpp
  kind: hard
  mistake: Distances are floats, so two far points whose squared distances differ very little tie, and the farther may be kept at the cut.
  source: |
    class Solution {
    public:
        vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
            vector<pair<float, int>> order;
            for (int i = 0; i < (int)points.size(); i++) {
                int x = points[i][0], y = points[i][1];
                order.emplace_back(sqrt(x * x + y * y), i);
            }
            sort(order.begin(), order.end());
            vector<vector<int>> out;
            for (int i = 0; i < k; i++) out.push_back(points[order[i].second]);
            return out;
        }
    };
- problem: design-twitter
  name: capped-inbox.cpp
  kind: hard
  mistake: Each inbox keeps its newest 200 tweets and is not refilled on unfollow, so older tweets are gone after unfollowing someone who flooded it.
  source: |
    class Twitter {
        static const size_t KEEP = 200;
        using Tweet = tuple<int, int, int>;  // time, author, id
        int now = 0;
        unordered_map<int, vector<Tweet>> posted;
        unordered_map<int, set<Tweet>> inbox;
        unordered_map<int, unordered_set<int>> followers;

        void deliver(int user, const Tweet& t) {
            auto& box = inbox[user];
            box.insert(t);
            if (box.size() > KEEP) box.erase(box.begin());
        }

    public:
        Twitter() {}

        void postTweet(int userId, int tweetId) {
            Tweet t{now++, userId, tweetId};
            posted[userId].push_back(t);
            deliver(userId, t);
            for (int f : followers[userId]) deliver(f, t);
        }

        vector<int> getNewsFeed(int userId) {
            vector<int> feed;
            auto& box = inbox[userId];
            for (auto it = box.rbegin(); it != box.rend() && feed.size() < 10; ++it) feed.push_back(get<2>(*it));
            return feed;
        }

        void follow(int followerId, int followeeId) {
            if (!followers[followeeId].insert(followerId).second) return;
            auto& all = posted[followeeId];
            for (int i = max(0, (int)all.size() - 10); i < (int)all.size(); i++) deliver(followerId, all[i]);
        }

        void unfollow(int followerId, int followeeId) {
            if (!followers[followeeId].erase(followerId)) return;
            auto& box = inbox[followerId];
            for (auto it = box.begin(); it != box.end();) it = get<1>(*it) == followeeId ? box.erase(it) : next(it);
        }
    };
- problem: non-overlapping-intervals
  name: non-strict-comparator.cpp
  kind: hard
  mistake: The comparator is not strict for identical intervals, so std::sort runs off the array when many copies of one interval lie at an end of the order.
  source: |
    class Solution {
    public:
        int eraseOverlapIntervals(vector<vector<int>>& intervals) {
            sort(intervals.begin(), intervals.end(), [](const vector<int>& a, const vector<int>& b) {
                if (a[1] != b[1]) return a[1] < b[1];
                return a[0] >= b[0];
            });
            int removed = 0, end = INT_MIN;
            for (auto& v : intervals) {
                if (v[0] >= end) end = v[1];
                else removed++;
            }
            return removed;
        }
    };
- problem: coin-change
  name: greedy-head-start.cpp
  kind: hard
  mistake: It pays all but about 30 coins' worth with the largest coin before running the DP, which is not optimal when the best answer needs dozens of a slightly smaller coin.
  source: |
    class Solution {
    public:
        int coinChange(vector<int>& coins, int amount) {
            int largest = *max_element(coins.begin(), coins.end());
            // A big amount is mostly paid with the largest coin; only the tail needs the table.
            int bulk = max(0, amount / largest - 30);
            int rest = fewest(coins, amount - bulk * largest);
            return rest >= 0 ? bulk + rest : fewest(coins, amount);
        }

    private:
        int fewest(const vector<int>& coins, int amount) {
            vector<int> dp(amount + 1, amount + 1);
            dp[0] = 0;
            for (int a = 1; a <= amount; a++)
                for (int c : coins)
                    if (c <= a) dp[a] = min(dp[a], dp[a - c] + 1);
            return dp[amount] > amount ? -1 : dp[amount];
        }
    };
- problem: set-matrix-zeroes
  name: marker-value.cpp
  kind: hard
  mistake: Cells to wipe are marked with 0x3f3f3f3f, which is a legal value, so a cell that already holds it is zeroed too.
  source: |
    class Solution {
    public:
        void setZeroes(vector<vector<int>>& matrix) {
            const int INF = 0x3f3f3f3f;
            int m = matrix.size(), n = matrix[0].size();
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++) {
                    if (matrix[r][c] != 0) continue;
                    for (int i = 0; i < m; i++) if (matrix[i][c] != 0) matrix[i][c] = INF;
                    for (int j = 0; j < n; j++) if (matrix[r][j] != 0) matrix[r][j] = INF;
                }
            for (auto& row : matrix)
                for (int& v : row) if (v == INF) v = 0;
        }
    };
- problem: word-ladder
  name: byte-depth.cpp
  kind: hard
  mistake: Depths are kept in a byte, so the length wraps when the shortest ladder has more than 255 words.
  source: |
    class Solution {
    public:
        int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
            unordered_set<string> unused(wordList.begin(), wordList.end());
            queue<pair<string, uint8_t>> q;
            q.emplace(beginWord, 1);
            unused.erase(beginWord);
            while (!q.empty()) {
                auto [word, depth] = q.front();
                q.pop();
                if (word == endWord) return depth;
                for (char& c : word) {
                    char original = c;
                    for (c = 'a'; c <= 'z'; c++)
                        if (unused.erase(word)) q.emplace(word, depth + 1);
                    c = original;
                }
            }
            return 0;
        }
    };
- problem: course-schedule
  name: memo-only-roots.cpp
  kind: hard
  mistake: A course is marked safe only after its own top-level search, so a deep ladder of shared prerequisites under a low-numbered course takes exponential time.
  source: |
    class Solution {
        vector<vector<int>> needs;
        vector<char> onPath, safe;

        bool acyclic(int v) {
            if (safe[v]) return true;
            if (onPath[v]) return false;
            onPath[v] = 1;
            for (int u : needs[v]) if (!acyclic(u)) return false;
            onPath[v] = 0;
            return true;
        }

    public:
        bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
            needs.assign(numCourses, {});
            onPath.assign(numCourses, 0);
            safe.assign(numCourses, 0);
            for (auto& p : prerequisites) needs[p[0]].push_back(p[1]);
            for (int v = 0; v < numCourses; v++) {
                if (!acyclic(v)) return false;
                safe[v] = 1;
            }
            return true;
        }
    };
- problem: last-stone-weight
  name: sort-once.js
  kind: ordinary
  mistake: It sorts once and puts each difference at the back, so it picks the wrong stones when a difference outweighs a waiting stone.
  source: |
    var lastStoneWeight = function(stones) {
      stones.sort((a, b) => b - a);
      while (stones.length > 1) {
        const diff = Math.abs(stones.shift() - stones.shift());
        if (diff > 0) stones.push(diff);
      }
      return stones.length ? stones[0] : 0;
    };
- problem: median-of-sorted-arrays
  name: default-sort.js
  kind: ordinary
  mistake: The default sort compares numbers as text, which misorders negative values and values with different digit counts.
  source: |
    var findMedianSortedArrays = function(nums1, nums2) {
      const all = nums1.concat(nums2).sort();
      const mid = all.length >> 1;
      return all.length % 2 ? all[mid] : (all[mid - 1] + all[mid]) / 2;
    };
- problem: plus-one
  name: via-number.js
  kind: ordinary
  mistake: It converts the digits to a Number, which loses precision beyond about 16 digits.
  source: |
    var plusOne = function(digits) {
      return String(Number(digits.join("")) + 1).split("").map(Number);
    };
- problem: validate-bst
  name: children-only.js
  kind: ordinary
  mistake: Each node is compared only with its children, so a deeper value on the wrong side of an ancestor passes.
  source: |
    var isValidBST = function(root) {
      if (!root) return true;
      if (root.left && root.left.val >= root.val) return false;
      if (root.right && root.right.val <= root.val) return false;
      return isValidBST(root.left) && isValidBST(root.right);
    };
- problem: longest-substring
  name: left-moves-back.js
  kind: ordinary
  mistake: The left edge may move backwards to a repeat that is already outside the window, as in "abba".
  source: |
    var lengthOfLongestSubstring = function(s) {
      const last = new Map();
      let left = 0, best = 0;
      for (let i = 0; i < s.length; i++) {
        if (last.has(s[i])) left = last.get(s[i]) + 1;
        last.set(s[i], i);
        best = Math.max(best, i - left + 1);
      }
      return best;
    };
- problem: valid-parentheses
  name: leftover-openers.js
  kind: ordinary
  mistake: It never checks that the stack ends empty, so unclosed brackets pass.
  source: |
    var isValid = function(s) {
      const opener = { ")": "(", "]": "[", "}": "{" };
      const stack = [];
      for (const c of s) {
        if (!opener[c]) stack.push(c);
        else if (stack.pop() !== opener[c]) return false;
      }
      return true;
    };
- problem: house-robber-ii
  name: single-house.js
  kind: ordinary
  mistake: Both ranges are empty when there is one house, so it returns 0.
  source: |
    var rob = function(nums) {
      const line = houses => {
        let before = 0, best = 0;
        for (const x of houses) [before, best] = [best, Math.max(best, before + x)];
        return best;
      };
      return Math.max(line(nums.slice(1)), line(nums.slice(0, -1)));
    };
- problem: merge-intervals
  name: overwrite-end.js
  kind: ordinary
  mistake: The merged end is overwritten rather than maximised, so an interval nested in another shortens it.
  source: |
    var merge = function(intervals) {
      intervals.sort((a, b) => a[0] - b[0]);
      const out = [];
      for (const [start, end] of intervals) {
        const last = out[out.length - 1];
        if (last && start <= last[1]) last[1] = end;
        else out.push([start, end]);
      }
      return out;
    };
- problem: spiral-matrix
  name: missing-column-check.js
  kind: ordinary
  mistake: It walks up the left side even when no column remains, repeating cells of tall matrices with an odd width.
  source: |
    var spiralOrder = function(matrix) {
      const out = [];
      let top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
      while (top <= bottom && left <= right) {
        for (let c = left; c <= right; c++) out.push(matrix[top][c]);
        top++;
        for (let r = top; r <= bottom; r++) out.push(matrix[r][right]);
        right--;
        if (top > bottom) break;
        for (let c = right; c >= left; c--) out.push(matrix[bottom][c]);
        bottom--;
        for (let r = bottom; r >= top; r--) out.push(matrix[r][left]);
        left++;
      }
      return out;
    };
- problem: product-except-self
  name: one-zero-only.py
  kind: ordinary
  mistake: It handles zeros as if there were at most one, so two zeros give non-zero answers.
  source: |
    class Solution:
        def productExceptSelf(self, nums: List[int]) -> List[int]:
            product = 1
            for x in nums:
                if x:
                    product *= x
            if 0 in nums:
                return [0 if x else product for x in nums]
            return [product // x for x in nums]
- problem: best-time-to-buy-and-sell-stock
  name: max-of-the-rest.py
  kind: ordinary
  mistake: It rescans all later prices for every day, which is quadratic on long lists.
  source: |
    class Solution:
        def maxProfit(self, prices: List[int]) -> int:
            best = 0
            for i in range(len(prices) - 1):
                best = max(best, max(prices[i + 1:]) - prices[i])
            return best
- problem: longest-increasing-subsequence
  name: bisect-right.py
  kind: ordinary
  mistake: bisect_right lets equal values extend a run, so lists with repeats come out too long.
  source: |
    from bisect import bisect_right

    class Solution:
        def lengthOfLIS(self, nums: List[int]) -> int:
            tails = []
            for x in nums:
                i = bisect_right(tails, x)
                if i == len(tails):
                    tails.append(x)
                else:
                    tails[i] = x
            return len(tails)
- problem: letter-combinations-of-a-phone-number
  name: missing-letter.py
  kind: ordinary
  mistake: The table gives 7 only three letters, so any input with a 7 loses the texts with an s.
  source: |
    class Solution:
        def letterCombinations(self, digits: str) -> List[str]:
            if not digits:
                return []
            keys = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl",
                    "6": "mno", "7": "pqr", "8": "tuv", "9": "wxyz"}
            texts = [""]
            for d in digits:
                texts = [t + ch for t in texts for ch in keys[d]]
            return texts
- problem: graph-valid-tree
  name: connected-only.py
  kind: ordinary
  mistake: It checks only that the graph is connected, so a connected graph with a cycle passes.
  source: |
    class Solution:
        def validTree(self, n: int, edges: List[List[int]]) -> bool:
            near = [[] for _ in range(n)]
            for a, b in edges:
                near[a].append(b)
                near[b].append(a)
            seen, stack = {0}, [0]
            while stack:
                for v in near[stack.pop()]:
                    if v not in seen:
                        seen.add(v)
                        stack.append(v)
            return len(seen) == n
- problem: missing-number
  name: gap-between-neighbours.py
  kind: ordinary
  mistake: It looks only for a gap between sorted neighbours, so it is wrong when 0 is the missing number.
  source: |
    class Solution:
        def missingNumber(self, nums: List[int]) -> int:
            nums.sort()
            for a, b in zip(nums, nums[1:]):
                if b != a + 1:
                    return a + 1
            return len(nums)
- problem: add-two-numbers
  name: tail-of-first-only.py
  kind: ordinary
  mistake: Only the rest of the first list is attached at the end, so a longer second list loses the digits that no carry reaches.
  source: |
    class Solution:
        def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
            head = tail = ListNode(0)
            carry = 0
            while (l1 and l2) or carry:
                total = carry + (l1.val if l1 else 0) + (l2.val if l2 else 0)
                carry = total // 10
                tail.next = ListNode(total % 10)
                tail = tail.next
                l1 = l1.next if l1 else None
                l2 = l2.next if l2 else None
            tail.next = l1
            return head.next
- problem: decode-ways
  name: leading-zero.py
  kind: ordinary
  mistake: The first digit is assumed to be decodable, so a string that starts with 0 gets a non-zero count.
  source: |
    class Solution:
        def numDecodings(self, s: str) -> int:
            dp = [1, 1] + [0] * (len(s) - 1)
            for i in range(2, len(s) + 1):
                if s[i - 1] != "0":
                    dp[i] += dp[i - 1]
                if 10 <= int(s[i - 2:i]) <= 26:
                    dp[i] += dp[i - 2]
            return dp[len(s)]
- problem: alien-dictionary
  name: repeated-word.py
  kind: ordinary
  mistake: The prefix check uses >= on the lengths, so a valid list with a repeated word is rejected.
  source: |
    class Solution:
        def alienOrder(self, words: List[str]) -> str:
            after = {c: set() for w in words for c in w}
            waiting = {c: 0 for c in after}
            for a, b in zip(words, words[1:]):
                for x, y in zip(a, b):
                    if x != y:
                        if y not in after[x]:
                            after[x].add(y)
                            waiting[y] += 1
                        break
                else:
                    if len(a) >= len(b):
                        return ""
            order = [c for c in after if waiting[c] == 0]
            for c in order:
                for d in after[c]:
                    waiting[d] -= 1
                    if waiting[d] == 0:
                        order.append(d)
            return "".join(order) if len(order) == len(after) else ""
- problem: koko-eating-bananas
  name: starts-at-smallest-pile.java
  kind: ordinary
  mistake: The search starts at the smallest pile, so it is wrong when there is time to eat more slowly than that.
  source: |
    class Solution {
        public int minEatingSpeed(int[] piles, int h) {
            int lo = Integer.MAX_VALUE, hi = 0;
            for (int p : piles) {
                lo = Math.min(lo, p);
                hi = Math.max(hi, p);
            }
            while (lo < hi) {
                int mid = lo + (hi - lo) / 2;
                long hours = 0;
                for (int p : piles) hours += (p - 1) / mid + 1;
                if (hours <= h) hi = mid;
                else lo = mid + 1;
            }
            return lo;
        }
    }
- problem: min-stack
  name: equal-minimum.java
  kind: ordinary
  mistake: A value equal to the minimum is not pushed on the minimum stack, so popping one copy forgets the other.
  source: |
    class MinStack {
        private final Deque<Integer> values = new ArrayDeque<>();
        private final Deque<Integer> mins = new ArrayDeque<>();

        public MinStack() {}

        public void push(int val) {
            values.push(val);
            if (mins.isEmpty() || val < mins.peek()) mins.push(val);
        }

        public void pop() {
            if (values.pop().equals(mins.peek())) mins.pop();
        }

        public int top() { return values.peek(); }

        public int getMin() { return mins.peek(); }
    }
- problem: unique-paths
  name: factorials.java
  kind: ordinary
  mistake: The factorials overflow a long once m + n is above 22.
  source: |
    class Solution {
        public int uniquePaths(int m, int n) {
            return (int) (factorial(m + n - 2) / (factorial(m - 1) * factorial(n - 1)));
        }

        private long factorial(int k) {
            return k <= 1 ? 1 : k * factorial(k - 1);
        }
    }
- problem: search-rotated-array
  name: strict-half-test.java
  kind: ordinary
  mistake: The sorted-half test uses < where it needs <=, so it goes the wrong way when two rotated values remain.
  source: |
    class Solution {
        public int search(int[] nums, int target) {
            int lo = 0, hi = nums.length - 1;
            while (lo <= hi) {
                int mid = (lo + hi) / 2;
                if (nums[mid] == target) return mid;
                if (nums[lo] < nums[mid]) {
                    if (nums[lo] <= target && target < nums[mid]) hi = mid - 1;
                    else lo = mid + 1;
                } else {
                    if (nums[mid] < target && target <= nums[hi]) lo = mid + 1;
                    else hi = mid - 1;
                }
            }
            return -1;
        }
    }
- problem: binary-tree-maximum-path-sum
  name: returns-both-arms.java
  kind: ordinary
  mistake: The helper passes both arms up to the parent, so it counts forked shapes that are not paths.
  source: |
    class Solution {
        private int best;

        public int maxPathSum(TreeNode root) {
            best = Integer.MIN_VALUE;
            gain(root);
            return best;
        }

        private int gain(TreeNode node) {
            if (node == null) return 0;
            int sum = node.val + Math.max(0, gain(node.left)) + Math.max(0, gain(node.right));
            best = Math.max(best, sum);
            return sum;
        }
    }
- problem: task-scheduler
  name: ignores-ties.java
  kind: ordinary
  mistake: The formula adds one last task however many kinds tie for most frequent, so it is short when they tie and idling is needed.
  source: |
    class Solution {
        public int leastInterval(char[] tasks, int n) {
            int[] count = new int[26];
            int most = 0;
            for (char t : tasks) most = Math.max(most, ++count[t - 'A']);
            return Math.max(tasks.length, (most - 1) * (n + 1) + 1);
        }
    }
- problem: meeting-rooms-ii
  name: sorted-by-end.java
  kind: ordinary
  mistake: Meetings are sorted by end rather than start, so a long meeting that comes late in that order can find its room taken and open an extra one.
  source: |
    class Solution {
        public int minMeetingRooms(int[][] intervals) {
            Arrays.sort(intervals, (a, b) -> a[1] - b[1]);
            PriorityQueue<Integer> ends = new PriorityQueue<>();
            for (int[] m : intervals) {
                if (!ends.isEmpty() && ends.peek() <= m[0]) ends.poll();
                ends.add(m[1]);
            }
            return ends.size();
        }
    }
- problem: reverse-integer
  name: upper-bound-only.java
  kind: ordinary
  mistake: Only the upper limit is checked, so a negative number whose reverse overflows returns garbage.
  source: |
    class Solution {
        public int reverse(int x) {
            long reversed = 0;
            for (; x != 0; x /= 10) reversed = reversed * 10 + x % 10;
            return reversed > Integer.MAX_VALUE ? 0 : (int) reversed;
        }
    }
- problem: valid-palindrome
  name: keeps-underscore.java
  kind: ordinary
  mistake: The pattern \W keeps underscores, so a palindrome with an unmatched underscore is rejected.
  source: |
    class Solution {
        public boolean isPalindrome(String s) {
            String kept = s.toLowerCase().replaceAll("\\W", "");
            return kept.equals(new StringBuilder(kept).reverse().toString());
        }
    }
- problem: two-sum
  name: skips-large-values.cpp
  kind: ordinary
  mistake: Only pairs of values no larger than a positive target are tried, which misses a pair of one large and one negative value.
  source: |
    class Solution {
    public:
        vector<int> twoSum(vector<int>& nums, int target) {
            unordered_map<int, int> at;
            for (int i = 0; i < (int)nums.size(); i++) {
                if (target > 0 && nums[i] > target) continue;
                auto it = at.find(target - nums[i]);
                if (it != at.end()) return {it->second, i};
                at[nums[i]] = i;
            }
            return {};
        }
    };
- problem: container-with-most-water
  name: all-pairs.cpp
  kind: ordinary
  mistake: It tries every pair of walls, which is far too slow for 100,000 of them.
  source: |
    class Solution {
    public:
        int maxArea(vector<int>& height) {
            int best = 0, n = height.size();
            for (int i = 0; i < n; i++)
                for (int j = i + 1; j < n; j++)
                    best = max(best, (j - i) * min(height[i], height[j]));
            return best;
        }
    };
- problem: daily-temperatures
  name: forward-scan.cpp
  kind: ordinary
  mistake: The next day is searched by a plain forward scan, which is quadratic when long stretches have no warmer day.
  source: |
    class Solution {
    public:
        vector<int> dailyTemperatures(vector<int>& temperatures) {
            int n = temperatures.size();
            vector<int> wait(n, 0);
            for (int i = 0; i < n; i++)
                for (int j = i + 1; j < n; j++)
                    if (temperatures[j] > temperatures[i]) {
                        wait[i] = j - i;
                        break;
                    }
            return wait;
        }
    };
- problem: partition-equal-subset-sum
  name: forward-loop.cpp
  kind: ordinary
  mistake: The sums are updated upwards, so one value can be used many times and some impossible splits pass.
  source: |
    class Solution {
    public:
        bool canPartition(vector<int>& nums) {
            int total = accumulate(nums.begin(), nums.end(), 0);
            if (total % 2) return false;
            vector<char> can(total / 2 + 1, 0);
            can[0] = 1;
            for (int x : nums)
                for (int s = x; s <= total / 2; s++)
                    if (can[s - x]) can[s] = 1;
            return can[total / 2];
        }
    };
- problem: jump-game
  name: reach-overwritten.cpp
  kind: ordinary
  mistake: The reach is overwritten rather than maximised, so a short jump after a long one makes later zeros look impassable.
  source: |
    class Solution {
    public:
        bool canJump(vector<int>& nums) {
            int n = nums.size(), reach = 0;
            for (int i = 0; i < n - 1; i++) {
                if (nums[i] > 0) reach = i + nums[i];
                if (reach <= i) return false;
            }
            return true;
        }
    };
- problem: linked-list-cycle
  name: unchecked-next.cpp
  kind: ordinary
  mistake: The fast pointer takes two steps without checking the first, so it crashes on a list of odd length with no cycle.
  source: |
    class Solution {
    public:
        bool hasCycle(ListNode *head) {
            ListNode *slow = head, *fast = head;
            while (fast) {
                slow = slow->next;
                fast = fast->next->next;
                if (slow == fast) return true;
            }
            return false;
        }
    };
- problem: rotting-oranges
  name: rows-for-columns.cpp
  kind: ordinary
  mistake: The right-hand neighbour is bounded by the number of rows, so rot does not spread left in the far columns of a wide crate.
  source: |
    class Solution {
    public:
        int orangesRotting(vector<vector<int>>& grid) {
            int m = grid.size(), n = grid[0].size();
            for (int minutes = 0;; minutes++) {
                auto next = grid;
                int fresh = 0;
                for (int r = 0; r < m; r++)
                    for (int c = 0; c < n; c++) {
                        if (grid[r][c] != 1) continue;
                        fresh++;
                        if ((r > 0 && grid[r - 1][c] == 2) || (r + 1 < m && grid[r + 1][c] == 2) ||
                            (c > 0 && grid[r][c - 1] == 2) || (c + 1 < m && grid[r][c + 1] == 2))
                            next[r][c] = 2;
                    }
                if (fresh == 0) return minutes;
                if (next == grid) return -1;
                grid = next;
            }
        }
    };
- problem: implement-trie-prefix-tree
  name: clears-end-flag.cpp
  kind: ordinary
  mistake: Insert rewrites the end flag of every node on its way, so a word is forgotten when a longer one that begins with it is inserted later.
  source: |
    class Trie {
        struct Branch {
            Branch* next[26] = {};
            bool end = false;
        };
        Branch* root = new Branch();

        Branch* find(const string& s) {
            Branch* at = root;
            for (char c : s) {
                at = at->next[c - 'a'];
                if (!at) return nullptr;
            }
            return at;
        }

    public:
        Trie() {}

        void insert(string word) {
            Branch* at = root;
            for (size_t i = 0; i < word.size(); i++) {
                Branch*& child = at->next[word[i] - 'a'];
                if (!child) child = new Branch();
                at = child;
                at->end = i + 1 == word.size();
            }
        }

        bool search(string word) {
            Branch* at = find(word);
            return at && at->end;
        }

        bool startsWith(string prefix) { return find(prefix) != nullptr; }
    };
- problem: multiply-strings
  name: drops-all-zeros.cpp
  kind: ordinary
  mistake: The zero shortcut looks only at the second number, so "0" times anything else returns an empty string.
  source: |
    class Solution {
    public:
        string multiply(string num1, string num2) {
            if (num2 == "0") return "0";
            vector<int> digits(num1.size() + num2.size(), 0);
            for (int i = num1.size() - 1; i >= 0; i--)
                for (int j = num2.size() - 1; j >= 0; j--) {
                    int sum = digits[i + j + 1] + (num1[i] - '0') * (num2[j] - '0');
                    digits[i + j + 1] = sum % 10;
                    digits[i + j] += sum / 10;
                }
            string out;
            for (int d : digits)
                if (d != 0 || !out.empty()) out += char('0' + d);
            return out;
        }
    };
