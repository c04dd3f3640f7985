- problem: kth-largest
  name: sort-and-index.js
  kind: ordinary
  mistake: It sorts without a comparator, so values are ordered as text, which is wrong for negative values or values of different lengths.
  source: |
    var findKthLargest = function(nums, k) {
        nums.sort();
        return nums[nums.length - k];
    };
- problem: merge-intervals
  name: extend-last.js
  kind: ordinary
  mistake: It overwrites the merged end instead of keeping the larger one, so an interval inside another cuts it short.
  source: |
    var merge = function(intervals) {
        intervals.sort((a, b) => a[0] - b[0]);
        const out = [];
        for (const [s, e] of intervals) {
            const last = out[out.length - 1];
            if (last && s <= last[1]) last[1] = e;
            else out.push([s, e]);
        }
        return out;
    };
- problem: longest-substring
  name: jump-left.js
  kind: ordinary
  mistake: The window's start moves backwards when a character was last seen before the window, as in "abba".
  source: |
    var lengthOfLongestSubstring = function(s) {
        const seen = new Map();
        let left = 0, best = 0;
        for (let i = 0; i < s.length; i++) {
            if (seen.has(s[i])) left = seen.get(s[i]) + 1;
            seen.set(s[i], i);
            best = Math.max(best, i - left + 1);
        }
        return best;
    };
- problem: min-stack
  name: second-stack.js
  kind: ordinary
  mistake: A value equal to the minimum is not recorded, so popping one copy of a repeated minimum forgets the others.
  source: |
    var MinStack = function() {
        this.items = [];
        this.mins = [];
    };
    MinStack.prototype.push = function(val) {
        this.items.push(val);
        if (this.mins.length === 0 || val < this.getMin()) this.mins.push(val);
    };
    MinStack.prototype.pop = function() {
        if (this.items.pop() === this.getMin()) this.mins.pop();
    };
    MinStack.prototype.top = function() {
        return this.items[this.items.length - 1];
    };
    MinStack.prototype.getMin = function() {
        return this.mins[this.mins.length - 1];
    };
- problem: string-compression
  name: peel-digits.js
  kind: ordinary
  mistake: It writes a run's length with the last digit first, which is wrong for most runs of 10 or more.
  source: |
    var compress = function(chars) {
        let w = 0, i = 0;
        while (i < chars.length) {
            let j = i;
            while (j < chars.length && chars[j] === chars[i]) j++;
            chars[w++] = chars[i];
            let count = j - i;
            if (count > 1) {
                while (count > 0) {
                    chars[w++] = String(count % 10);
                    count = Math.floor(count / 10);
                }
            }
            i = j;
        }
        return w;
    };
- problem: valid-parentheses
  name: match-on-close.js
  kind: ordinary
  mistake: It never checks that the stack ends empty, so it accepts an even number of unclosed brackets.
  source: |
    var isValid = function(s) {
        if (s.length % 2) return false;
        const pair = { ')': '(', ']': '[', '}': '{' };
        const stack = [];
        for (const c of s) {
            if (!pair[c]) stack.push(c);
            else if (stack.pop() !== pair[c]) return false;
        }
        return true;
    };
- problem: number-of-islands
  name: sink-forward.js
  kind: ordinary
  mistake: The flood fill never steps up, so an island shaped like a U counts twice.
  source: |
    var numIslands = function(grid) {
        const m = grid.length, n = grid[0].length;
        const sink = (r, c) => {
            if (r >= m || c < 0 || c >= n || grid[r][c] !== '1') return;
            grid[r][c] = '0';
            sink(r + 1, c);
            sink(r, c + 1);
            sink(r, c - 1);
        };
        let count = 0;
        for (let r = 0; r < m; r++)
            for (let c = 0; c < n; c++)
                if (grid[r][c] === '1') { count++; sink(r, c); }
        return count;
    };
- problem: search-rotated-array
  name: which-half.js
  kind: ordinary
  mistake: A left half of one value is not treated as sorted, so it misses the smallest value when the search narrows to the two values at the drop.
  source: |
    var search = function(nums, target) {
        let lo = 0, hi = nums.length - 1;
        while (lo <= hi) {
            const mid = (lo + hi) >> 1;
            if (nums[mid] === target) return mid;
            if (nums[lo] < nums[mid]) {
                if (nums[lo] <= target && target < nums[mid]) hi = mid - 1;
                else lo = mid + 1;
            } else {
                if (nums[mid] < target && target <= nums[hi]) lo = mid + 1;
                else hi = mid - 1;
            }
        }
        return -1;
    };
- problem: course-order
  name: kahn-queue.js
  kind: ordinary
  mistake: It returns a partial order when there is a cycle but some course can still be taken.
  source: |
    var findOrder = function(numCourses, prerequisites) {
        const next = Array.from({ length: numCourses }, () => []);
        const need = new Array(numCourses).fill(0);
        for (const [a, b] of prerequisites) { next[b].push(a); need[a]++; }
        const order = [];
        for (let i = 0; i < numCourses; i++) if (need[i] === 0) order.push(i);
        for (let i = 0; i < order.length; i++)
            for (const v of next[order[i]]) if (--need[v] === 0) order.push(v);
        return order;
    };
- problem: group-anagrams
  name: joined-counts.js
  kind: hard
  mistake: It joins letter counts with no separator, so words with counts such as 1, 11 and 11, 1 share a group.
  source: |
    var groupAnagrams = function(strs) {
        const groups = new Map();
        for (const s of strs) {
            const count = new Array(26).fill(0);
            for (let i = 0; i < s.length; i++) count[s.charCodeAt(i) - 97]++;
            const key = s.length + ':' + count.join('');
            if (!groups.has(key)) groups.set(key, []);
            groups.get(key).push(s);
        }
        return [...groups.values()];
    };
- problem: three-sum
  name: packed-seen.js
  kind: hard
  mistake: Its key for a triple gives the middle value only 16 bits, so it drops a triple when another has a least value 1 apart and a middle value 65,536 apart.
  source: |
    var threeSum = function(nums) {
        nums.sort((a, b) => a - b);
        const seen = new Set(), out = [];
        for (let i = 0; i < nums.length - 2; i++) {
            if (i > 0 && nums[i] === nums[i - 1]) continue;
            let l = i + 1, r = nums.length - 1;
            while (l < r) {
                const sum = nums[i] + nums[l] + nums[r];
                if (sum < 0) l++;
                else if (sum > 0) r--;
                else {
                    const key = nums[i] * 0x10000 + nums[l];
                    if (!seen.has(key)) { seen.add(key); out.push([nums[i], nums[l], nums[r]]); }
                    l++; r--;
                }
            }
        }
        return out;
    };
- problem: edit-distance
  name: banded-table.js
  kind: hard
  mistake: It fills only a band round the diagonal, so it overcounts when the best alignment shifts a long shared part by more than 64 places beyond the difference in length.
  source: |
    var minDistance = function(word1, word2) {
        const m = word1.length, n = word2.length;
        const band = Math.abs(m - n) + 64;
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
- problem: sliding-window-maximum
  name: ring-deque.js
  kind: hard
  mistake: Its ring buffer holds 16,384 indices, so it loses the maximum when one window holds a longer strictly falling sequence.
  source: |
    var maxSlidingWindow = function(nums, k) {
        const SIZE = 1 << 14, MASK = SIZE - 1;
        const ring = new Int32Array(SIZE);
        let head = 0, tail = 0;
        const out = [];
        for (let i = 0; i < nums.length; i++) {
            if (head < tail && ring[head & MASK] <= i - k) head++;
            while (head < tail && nums[ring[(tail - 1) & MASK]] <= nums[i]) tail--;
            ring[tail++ & MASK] = i;
            if (i >= k - 1) out.push(nums[ring[head & MASK]]);
        }
        return out;
    };
- problem: encode-and-decode-strings
  name: rare-separator.js
  kind: hard
  mistake: It escapes whole separators but not a string that ends in the first two characters of one, so such a string is split in the wrong place.
  source: |
    const SEP = '~|~';
    var encode = function(strs) {
        return strs.map(s => s.replaceAll('%', '%25').replaceAll(SEP, '%7E%7C%7E')).join(SEP);
    };
    var decode = function(s) {
        return s.split(SEP).map(part => decodeURIComponent(part));
    };
- problem: longest-increasing-subsequence
  name: recent-predecessors.js
  kind: hard
  mistake: It looks back only 1,000 places, so it undercounts when the best subsequence has to jump a longer gap.
  source: |
    var lengthOfLIS = function(nums) {
        const LOOKBACK = 1000;
        const dp = new Array(nums.length).fill(1);
        let best = 1;
        for (let i = 1; i < nums.length; i++) {
            for (let j = Math.max(0, i - LOOKBACK); j < i; j++)
                if (nums[j] < nums[i] && dp[j] + 1 > dp[i]) dp[i] = dp[j] + 1;
            best = Math.max(best, dp[i]);
        }
        return best;
    };
- problem: course-order
  name: unique-edges.js
  kind: hard
  mistake: It drops repeated pairs by the key a * 1000 + b, so with over 1,000 courses it can lose a pair that the order depends on.
  source: |
    var findOrder = function(numCourses, prerequisites) {
        const next = Array.from({ length: numCourses }, () => []);
        const need = new Array(numCourses).fill(0);
        const seen = new Set();
        for (const [a, b] of prerequisites) {
            const key = a * 1000 + b;
            if (seen.has(key)) continue;
            seen.add(key);
            next[b].push(a);
            need[a]++;
        }
        const order = [];
        for (let i = 0; i < numCourses; i++) if (need[i] === 0) order.push(i);
        for (let i = 0; i < order.length; i++)
            for (const v of next[order[i]]) if (--need[v] === 0) order.push(v);
        return order.length === numCourses ? order : [];
    };
- problem: coin-change
  name: bulk-then-table.js
  kind: hard
  mistake: It pays with the largest coin until at most 50 times that coin is left, which is wrong when the best answer needs over 50 slightly smaller coins.
  source: |
    var coinChange = function(coins, amount) {
        const big = Math.max(...coins);
        let used = 0;
        while (amount > big * 50) { amount -= big; used++; }
        const dp = new Array(amount + 1).fill(Infinity);
        dp[0] = 0;
        for (const c of coins)
            for (let a = c; a <= amount; a++) dp[a] = Math.min(dp[a], dp[a - c] + 1);
        return dp[amount] === Infinity ? -1 : used + dp[amount];
    };
- problem: classify-strings
  name: greedy-fill.js
  kind: hard
  mistake: It fills question marks greedily from each end, so it says bad when both passes make a choice that ruins a later question mark.
  source: |
    var classifyStrings = function(s) {
        const t = [...s].map(c => c === '?' ? '?' : 'aeiou'.includes(c) ? 'V' : 'C');
        const bad = a => /VVV|CCCCC/.test(a.join(''));
        const canBeGood = a => {
            for (let i = 0; i < a.length; i++) {
                if (a[i] !== '?') continue;
                a[i] = a[i - 1] === 'C' ? 'V' : 'C';
                if (bad(a)) a[i] = a[i] === 'V' ? 'C' : 'V';
            }
            return !bad(a);
        };
        if (!/[V?]{3}|[C?]{5}/.test(t.join(''))) return 'good';
        return canBeGood([...t]) || canBeGood([...t].reverse()) ? 'mixed' : 'bad';
    };
- problem: coin-change
  name: largest-first.py
  kind: ordinary
  mistake: It always takes the largest coin that fits, which is wrong for coins such as 1, 3 and 4.
  source: |
    class Solution:
        def coinChange(self, coins: List[int], amount: int) -> int:
            count = 0
            for c in sorted(coins, reverse=True):
                count += amount // c
                amount %= c
            return count if amount == 0 else -1
- problem: validate-bst
  name: check-children.py
  kind: ordinary
  mistake: It compares a node only with its children, so it accepts a deeper node on the wrong side of an ancestor.
  source: |
    class Solution:
        def isValidBST(self, root: Optional[TreeNode]) -> bool:
            if not root:
                return True
            if root.left and root.left.val >= root.val:
                return False
            if root.right and root.right.val <= root.val:
                return False
            return self.isValidBST(root.left) and self.isValidBST(root.right)
- problem: longest-increasing-subsequence
  name: patience.py
  kind: ordinary
  mistake: It searches to the right of equal values, so repeats count as increasing.
  source: |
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
- problem: rotate-image
  name: rings.py
  kind: ordinary
  mistake: The inner loop's end does not shrink with the ring, so it turns some cells again when n is 4 or more.
  source: |
    class Solution:
        def rotate(self, matrix: List[List[int]]) -> None:
            n = len(matrix)
            for i in range(n // 2):
                for j in range(i, n - 1):
                    top = matrix[i][j]
                    matrix[i][j] = matrix[n - 1 - j][i]
                    matrix[n - 1 - j][i] = matrix[n - 1 - i][n - 1 - j]
                    matrix[n - 1 - i][n - 1 - j] = matrix[j][n - 1 - i]
                    matrix[j][n - 1 - i] = top
- problem: lru-cache
  name: ordered-dict.py
  kind: ordinary
  mistake: Putting a key that is already held does not mark it as used, so it can be dropped too early.
  source: |
    class LRUCache:
        def __init__(self, capacity: int):
            self.capacity = capacity
            self.data = OrderedDict()

        def get(self, key: int) -> int:
            if key not in self.data:
                return -1
            self.data.move_to_end(key)
            return self.data[key]

        def put(self, key: int, value: int) -> None:
            self.data[key] = value
            if len(self.data) > self.capacity:
                self.data.popitem(last=False)
- problem: product-except-self
  name: divide-total.py
  kind: ordinary
  mistake: It handles one zero but not several, so with two zeros it gives their positions a product that is not 0.
  source: |
    class Solution:
        def productExceptSelf(self, nums: List[int]) -> List[int]:
            total = 1
            has_zero = False
            for x in nums:
                if x == 0:
                    has_zero = True
                else:
                    total *= x
            if has_zero:
                return [total if x == 0 else 0 for x in nums]
            return [total // x for x in nums]
- problem: equilibrium-point
  name: slice-sums.py
  kind: ordinary
  mistake: It sums both sides afresh at each position, which is too slow on a long list with no early answer.
  source: |
    class Solution:
        def equilibriumPoint(self, arr: List[int]) -> int:
            for i in range(len(arr)):
                if sum(arr[:i]) == sum(arr[i + 1:]):
                    return i + 1
            return -1
- problem: three-sum
  name: skip-first-only.py
  kind: ordinary
  mistake: It skips repeats of the first value only, so it lists a triple twice when both other values repeat.
  source: |
    class Solution:
        def threeSum(self, nums: List[int]) -> List[List[int]]:
            nums.sort()
            out = []
            for i, a in enumerate(nums):
                if a > 0:
                    break
                if i and a == nums[i - 1]:
                    continue
                l, r = i + 1, len(nums) - 1
                while l < r:
                    total = a + nums[l] + nums[r]
                    if total < 0:
                        l += 1
                    elif total > 0:
                        r -= 1
                    else:
                        out.append([a, nums[l], nums[r]])
                        l += 1
                        r -= 1
            return out
- problem: encode-and-decode-strings
  name: length-and-hash.py
  kind: ordinary
  mistake: It reads only one digit of each length, so it fails on a string of 10 or more characters.
  source: |
    class Codec:
        def encode(self, strs: List[str]) -> str:
            return "".join(f"{len(s)}#{s}" for s in strs)

        def decode(self, s: str) -> List[str]:
            out, i = [], 0
            while i < len(s):
                size = int(s[i])
                out.append(s[i + 2:i + 2 + size])
                i += 2 + size
            return out
- problem: kth-largest
  name: five-sample-pivot.py
  kind: hard
  mistake: Its pivot is the median of five fixed positions, so it takes quadratic time on a list that keeps its smallest values at those positions.
  source: |
    class Solution:
        def findKthLargest(self, nums: List[int], k: int) -> int:
            while True:
                last = len(nums) - 1
                pivot = sorted(nums[last * i // 4] for i in range(5))[2]
                larger = [x for x in nums if x > pivot]
                if k <= len(larger):
                    nums = larger
                    continue
                k -= len(larger) + nums.count(pivot)
                if k <= 0:
                    return pivot
                nums = [x for x in nums if x < pivot]
- problem: longest-substring
  name: stop-at-alphabet.py
  kind: hard
  mistake: It stops early at an alphabet size that leaves out the space, so it returns 94 when a run holds all 95 characters.
  source: |
    import string

    class Solution:
        def lengthOfLongestSubstring(self, s: str) -> int:
            most = len(string.ascii_letters + string.digits + string.punctuation)
            last = {}
            left = best = 0
            for i, c in enumerate(s):
                left = max(left, last.get(c, -1) + 1)
                last[c] = i
                best = max(best, i - left + 1)
                if best == most:
                    break
            return best
- problem: maximum-subarray
  name: grow-from-peaks.py
  kind: hard
  mistake: It tries only runs through one of the 200 largest values, so it misses a long run of modest values when many tall ones stand alone.
  source: |
    class Solution:
        def maxSubArray(self, nums: List[int]) -> int:
            prefix = [0] + list(accumulate(nums))
            low = list(accumulate(prefix, min))
            high = list(accumulate(reversed(prefix), max))[::-1]
            peaks = heapq.nlargest(200, range(len(nums)), key=nums.__getitem__)
            return max(high[i + 1] - low[i] for i in peaks)
- problem: copy-list-with-random-pointer
  name: node-signature.py
  kind: hard
  mistake: It identifies a node by its next four values and its random target's value, so a random pointer goes astray when two nodes agree on all of those.
  source: |
    class Solution:
        def copyRandomList(self, head: 'Optional[Node]') -> 'Optional[Node]':
            def signature(node):
                key = [node.random.val if node.random else None]
                for _ in range(4):
                    key.append(node.val if node else None)
                    node = node.next if node else None
                return tuple(key)

            dummy = tail = Node(0)
            copies = {}
            cur = head
            while cur:
                tail.next = Node(cur.val)
                tail = tail.next
                copies[signature(cur)] = tail
                cur = cur.next
            cur, twin = head, dummy.next
            while cur:
                if cur.random:
                    twin.random = copies[signature(cur.random)]
                cur, twin = cur.next, twin.next
            return dummy.next
- problem: graph-distances
  name: two-way-sweeps.py
  kind: hard
  mistake: It stops after 40 rounds of forward and backward relaxation, too few for a shortest path of over 80 edges that zigzags between low and high vertices.
  source: |
    class Solution:
        def graphDistances(self, g: List[List[int]], s: int) -> List[int]:
            n = len(g)
            dist = [10 ** 9] * n
            dist[s] = 0
            order = list(range(n)) + list(range(n - 1, -1, -1))
            for _ in range(40):
                changed = False
                for u in order:
                    for v, w in enumerate(g[u]):
                        if w >= 0 and dist[u] + w < dist[v]:
                            dist[v] = dist[u] + w
                            changed = True
                if not changed:
                    break
            return dist
- problem: merge-k-lists
  name: packed-heap.py
  kind: hard
  mistake: It packs a list's index into 13 bits, so it fails when a list at index 8,192 or later is not empty.
  source: |
    class Solution:
        def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
            BITS = 13
            heap = [(node.val << BITS) + i for i, node in enumerate(lists) if node]
            heapq.heapify(heap)
            dummy = tail = ListNode(0)
            while heap:
                i = heapq.heappop(heap) & ((1 << BITS) - 1)
                tail.next = lists[i]
                tail = tail.next
                lists[i] = tail.next
                if lists[i]:
                    heapq.heappush(heap, (lists[i].val << BITS) + i)
            return dummy.next
- problem: queens-attack
  name: by-angle.py
  kind: hard
  mistake: It matches directions by angle with a tolerance, so an obstacle one square off a diagonal and over 50,000 squares away blocks it.
  source: |
    import math

    def queensAttack(n, k, r_q, c_q, obstacles):
        up, down, right, left = n - r_q, r_q - 1, n - c_q, c_q - 1
        reach = [right, min(up, right), up, min(up, left),
                 left, min(down, left), down, min(down, right)]
        step = math.pi / 4
        for r, c in obstacles:
            dr, dc = r - r_q, c - c_q
            angle = math.atan2(dr, dc)
            d = round(angle / step)
            if abs(angle - d * step) < 1e-5:
                reach[d % 8] = min(reach[d % 8], max(abs(dr), abs(dc)) - 1)
        return sum(reach)
- problem: string-compression
  name: digits-by-log.py
  kind: hard
  mistake: It counts digits with a floating-point logarithm that falls just short of 3, so a run of exactly 1,000 loses its first digit.
  source: |
    import math

    class Solution:
        def compress(self, chars: List[str]) -> int:
            write = i = 0
            while i < len(chars):
                j = i
                while j < len(chars) and chars[j] == chars[i]:
                    j += 1
                chars[write] = chars[i]
                write += 1
                count = j - i
                if count > 1:
                    width = int(math.log(count, 10)) + 1
                    for p in range(width - 1, -1, -1):
                        chars[write + p] = str(count % 10)
                        count //= 10
                    write += width
                i = j
            return write
- problem: valid-parentheses
  name: stack-per-kind.py
  kind: hard
  mistake: It matches each kind apart and checks only neighbours and even gaps, so it accepts pairs that cross two at a time with balanced pairs between.
  source: |
    class Solution:
        def isValid(self, s: str) -> bool:
            opener = {")": "(", "]": "[", "}": "{"}
            waiting = {"(": [], "[": [], "{": []}
            for i, c in enumerate(s):
                if c in waiting:
                    waiting[c].append(i)
                    continue
                o = opener[c]
                if not waiting[o]:
                    return False
                if s[i - 1] in waiting and s[i - 1] != o:
                    return False
                if (i - waiting[o].pop()) % 2 == 0:
                    return False
            return not any(waiting.values())
- problem: first-bad-version
  name: halve-range.java
  kind: ordinary
  mistake: The sum of the two ends overflows an int when the first bad version is above about a billion.
  source: |
    public class Solution extends VersionControl {
        public int firstBadVersion(int n) {
            int lo = 1, hi = n;
            while (lo < hi) {
                int mid = (lo + hi) / 2;
                if (isBadVersion(mid)) hi = mid;
                else lo = mid + 1;
            }
            return lo;
        }
    }
- problem: min-stack
  name: boxed-stacks.java
  kind: ordinary
  mistake: It compares boxed integers with ==, so a popped minimum outside -128 to 127 stays the minimum.
  source: |
    class MinStack {
        private final Stack<Integer> items = new Stack<>();
        private final Stack<Integer> mins = new Stack<>();

        public MinStack() {}

        public void push(int val) {
            items.push(val);
            if (mins.isEmpty() || val <= mins.peek()) mins.push(val);
        }

        public void pop() {
            if (items.peek() == mins.peek()) mins.pop();
            items.pop();
        }

        public int top() { return items.peek(); }

        public int getMin() { return mins.peek(); }
    }
- problem: validate-bst
  name: int-bounds.java
  kind: ordinary
  mistake: Its open bounds start at the int limits, so it rejects a valid tree that holds either limit.
  source: |
    class Solution {
        public boolean isValidBST(TreeNode root) {
            return check(root, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }

        private boolean check(TreeNode node, int lo, int hi) {
            if (node == null) return true;
            if (node.val <= lo || node.val >= hi) return false;
            return check(node.left, lo, node.val) && check(node.right, node.val, hi);
        }
    }
- problem: maximum-subarray
  name: kadane-from-one.java
  kind: ordinary
  mistake: The running sum leaves out the first value, so it misses a best run that starts there and goes on.
  source: |
    class Solution {
        public int maxSubArray(int[] nums) {
            int best = nums[0], cur = 0;
            for (int i = 1; i < nums.length; i++) {
                cur = Math.max(nums[i], cur + nums[i]);
                best = Math.max(best, cur);
            }
            return best;
        }
    }
- problem: median-of-sorted-arrays
  name: cut-first.java
  kind: ordinary
  mistake: It searches the first list even when that is the longer, so it can index outside the second when the lengths differ much.
  source: |
    class Solution {
        public double findMedianSortedArrays(int[] nums1, int[] nums2) {
            int m = nums1.length, n = nums2.length, lo = 0, hi = m;
            while (lo <= hi) {
                int i = (lo + hi) / 2, j = (m + n + 1) / 2 - i;
                int l1 = i == 0 ? Integer.MIN_VALUE : nums1[i - 1];
                int r1 = i == m ? Integer.MAX_VALUE : nums1[i];
                int l2 = j == 0 ? Integer.MIN_VALUE : nums2[j - 1];
                int r2 = j == n ? Integer.MAX_VALUE : nums2[j];
                if (l1 > r2) hi = i - 1;
                else if (l2 > r1) lo = i + 1;
                else if ((m + n) % 2 == 1) return Math.max(l1, l2);
                else return (Math.max(l1, l2) + Math.min(r1, r2)) / 2.0;
            }
            return 0;
        }
    }
- problem: level-order
  name: queue-levels.java
  kind: ordinary
  mistake: It queues the root without checking for null, so it crashes on an empty tree.
  source: |
    class Solution {
        public List<List<Integer>> levelOrder(TreeNode root) {
            List<List<Integer>> out = new ArrayList<>();
            Queue<TreeNode> queue = new LinkedList<>();
            queue.add(root);
            while (!queue.isEmpty()) {
                List<Integer> level = new ArrayList<>();
                for (int left = queue.size(); left > 0; left--) {
                    TreeNode node = queue.poll();
                    level.add(node.val);
                    if (node.left != null) queue.add(node.left);
                    if (node.right != null) queue.add(node.right);
                }
                out.add(level);
            }
            return out;
        }
    }
- problem: edit-distance
  name: full-table.java
  kind: ordinary
  mistake: It leaves the last base case at 0, so it undercounts when the second word is empty or much shorter than the first.
  source: |
    class Solution {
        public int minDistance(String word1, String word2) {
            int m = word1.length(), n = word2.length();
            int[][] dp = new int[m + 1][n + 1];
            for (int i = 0; i < m; i++) dp[i][0] = i;
            for (int j = 0; j <= n; j++) dp[0][j] = j;
            for (int i = 1; i <= m; i++) {
                for (int j = 1; j <= n; j++) {
                    if (word1.charAt(i - 1) == word2.charAt(j - 1)) dp[i][j] = dp[i - 1][j - 1];
                    else dp[i][j] = 1 + Math.min(dp[i - 1][j - 1], Math.min(dp[i - 1][j], dp[i][j - 1]));
                }
            }
            return dp[m][n];
        }
    }
- problem: graph-distances
  name: queue-once.java
  kind: ordinary
  mistake: It queues each vertex only once, so a shorter path found later may not reach the vertices beyond it.
  source: |
    class Solution {
        public int[] graphDistances(int[][] g, int s) {
            int n = g.length;
            int[] dist = new int[n];
            Arrays.fill(dist, Integer.MAX_VALUE);
            boolean[] seen = new boolean[n];
            PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
            dist[s] = 0;
            seen[s] = true;
            pq.add(new int[] {s, 0});
            while (!pq.isEmpty()) {
                int u = pq.poll()[0];
                for (int v = 0; v < n; v++) {
                    if (g[u][v] < 0 || dist[u] + g[u][v] >= dist[v]) continue;
                    dist[v] = dist[u] + g[u][v];
                    if (!seen[v]) {
                        seen[v] = true;
                        pq.add(new int[] {v, dist[v]});
                    }
                }
            }
            return dist;
        }
    }
- problem: chess-queen
  name: scan-board.java
  kind: ordinary
  mistake: It swaps the queen's row and column, which is wrong whenever she is off the diagonal from a1 to h8.
  source: |
    class Solution {
        public List<String> chessQueen(String q) {
            int row = q.charAt(0) - 'a', col = q.charAt(1) - '1';
            List<String> safe = new ArrayList<>();
            for (int c = 0; c < 8; c++) {
                for (int r = 0; r < 8; r++) {
                    if (r == row || c == col || Math.abs(r - row) == Math.abs(c - col)) continue;
                    safe.add("" + (char) ('a' + c) + (r + 1));
                }
            }
            return safe;
        }
    }
- problem: number-of-islands
  name: spread-labels.java
  kind: hard
  mistake: It spreads labels for at most m + n rounds, so a long island that winds in diagonal steps counts as several.
  source: |
    class Solution {
        public int numIslands(char[][] grid) {
            int m = grid.length, n = grid[0].length, w = n + 2;
            int[] label = new int[(m + 2) * w];
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++)
                    if (grid[r][c] == '1') label[(r + 1) * w + c + 1] = (r + 1) * w + c + 1;
            boolean changed = true;
            for (int round = 0; changed && round < m + n; round++) {
                changed = false;
                for (int p = 0; p < label.length; p++) changed |= pull(label, p, w);
                for (int p = label.length - 1; p >= 0; p--) changed |= pull(label, p, w);
            }
            Set<Integer> ids = new HashSet<>();
            for (int id : label) if (id != 0) ids.add(id);
            return ids.size();
        }

        private boolean pull(int[] label, int p, int w) {
            if (label[p] == 0) return false;
            int best = Math.max(Math.max(label[p - 1], label[p + 1]), Math.max(label[p - w], label[p + w]));
            if (best <= label[p]) return false;
            label[p] = best;
            return true;
        }
    }
- problem: group-anagrams
  name: hash-of-counts.java
  kind: hard
  mistake: It groups by the hash of the letter counts without comparing them, so one letter and 31 of the next letter share a group.
  source: |
    class Solution {
        public List<List<String>> groupAnagrams(String[] strs) {
            Map<Integer, List<String>> groups = new HashMap<>();
            for (String s : strs) {
                int[] count = new int[26];
                for (char c : s.toCharArray()) count[c - 'a']++;
                groups.computeIfAbsent(Arrays.hashCode(count), key -> new ArrayList<>()).add(s);
            }
            return new ArrayList<>(groups.values());
        }
    }
- problem: product-except-self
  name: tally-zeros.java
  kind: hard
  mistake: It counts zeros in a byte, so it is wrong when their number is a multiple of 256 or one more.
  source: |
    class Solution {
        public int[] productExceptSelf(int[] nums) {
            byte zeros = 0;
            long product = 1;
            for (int x : nums) {
                if (x == 0) zeros++;
                else product *= x;
            }
            int[] out = new int[nums.length];
            for (int i = 0; i < nums.length; i++) {
                if (nums[i] == 0) out[i] = zeros == 1 ? (int) product : 0;
                else out[i] = zeros == 0 ? (int) (product / nums[i]) : 0;
            }
            return out;
        }
    }
- problem: lru-cache
  name: ring-of-uses.java
  kind: hard
  mistake: Its log of uses wraps at 65,536 entries, so it drops the wrong key when the oldest key has sat unused for more uses than that.
  source: |
    class LRUCache {
        private static final int SIZE = 1 << 16;
        private final int[] log = new int[SIZE];
        private final int[] lastUse = new int[10001];
        private final int[] values = new int[10001];
        private final int capacity;
        private int head = 0, tail = 0, held = 0;

        public LRUCache(int capacity) {
            this.capacity = capacity;
            Arrays.fill(lastUse, -1);
        }

        public int get(int key) {
            if (lastUse[key] < 0) return -1;
            touch(key);
            return values[key];
        }

        public void put(int key, int value) {
            if (lastUse[key] < 0) held++;
            values[key] = value;
            touch(key);
            while (held > capacity) {
                int old = log[head % SIZE];
                if (lastUse[old] == head) {
                    lastUse[old] = -1;
                    held--;
                }
                head++;
            }
        }

        private void touch(int key) {
            log[tail % SIZE] = key;
            lastUse[key] = tail++;
        }
    }
- problem: serialize-and-deserialize-binary-tree
  name: char-buffer.java
  kind: hard
  mistake: It writes into a buffer of 65,536 characters, which overflows on a tree near the largest size whose values are mostly long negative numbers.
  source: |
    public class Codec {
        private final char[] buffer = new char[64 * 1024];
        private int pos;

        public String serialize(TreeNode root) {
            pos = 0;
            write(root);
            return new String(buffer, 0, pos);
        }

        private void write(TreeNode node) {
            String token = node == null ? "#" : Integer.toString(node.val);
            for (char c : token.toCharArray()) buffer[pos++] = c;
            buffer[pos++] = ',';
            if (node == null) return;
            write(node.left);
            write(node.right);
        }

        public TreeNode deserialize(String data) {
            return read(new StringTokenizer(data, ","));
        }

        private TreeNode read(StringTokenizer tokens) {
            String token = tokens.nextToken();
            if (token.equals("#")) return null;
            TreeNode node = new TreeNode(Integer.parseInt(token));
            node.left = read(tokens);
            node.right = read(tokens);
            return node;
        }
    }
- problem: intersection-of-two-linked-lists
  name: guarded-switch.java
  kind: hard
  mistake: It gives up after 50,000 steps, so it misses the meeting of two long lists of different lengths that share only a short tail.
  source: |
    public class Solution {
        public ListNode getIntersectionNode(ListNode headA, ListNode headB) {
            ListNode a = headA, b = headB;
            for (int steps = 0; steps < 50000; steps++) {
                if (a == b) return a;
                a = a.next == null ? headB : a.next;
                b = b.next == null ? headA : b.next;
            }
            return null;
        }
    }
- problem: coin-change
  name: table-with-ceiling.java
  kind: hard
  mistake: It uses 10,000 to mean impossible, so it returns -1 when the answer is exactly 10,000 coins.
  source: |
    class Solution {
        private static final int INF = 10000;

        public int coinChange(int[] coins, int amount) {
            int[] dp = new int[amount + 1];
            for (int a = 1; a <= amount; a++) {
                dp[a] = INF;
                for (int c : coins) if (c <= a) dp[a] = Math.min(dp[a], dp[a - c] + 1);
            }
            return dp[amount] >= INF ? -1 : dp[amount];
        }
    }
- problem: search-rotated-array
  name: interpolate.java
  kind: hard
  mistake: Its interpolation search gives up after 64 probes, so it misses a target at the far end of a dense cluster beside a distant value.
  source: |
    class Solution {
        public int search(int[] nums, int target) {
            int n = nums.length, lo = 0, hi = n - 1;
            while (lo < hi) {
                int mid = (lo + hi) / 2;
                if (nums[mid] > nums[hi]) lo = mid + 1;
                else hi = mid;
            }
            int shift = lo;
            lo = 0;
            hi = n - 1;
            for (int probes = 0; probes < 64 && lo <= hi; probes++) {
                int a = nums[(lo + shift) % n], b = nums[(hi + shift) % n];
                if (target < a || target > b) break;
                int mid = a == b ? lo : lo + (target - a) * (hi - lo) / (b - a);
                int at = (mid + shift) % n;
                if (nums[at] == target) return at;
                if (nums[at] < target) lo = mid + 1;
                else hi = mid - 1;
            }
            return -1;
        }
    }
- problem: merge-intervals
  name: repeat-passes.java
  kind: hard
  mistake: It sorts by end and merges neighbours for at most 1,000 passes, too few when one interval covers over 1,000 separate ones.
  source: |
    class Solution {
        public int[][] merge(int[][] intervals) {
            Arrays.sort(intervals, (a, b) -> a[1] - b[1]);
            int size = intervals.length;
            for (int pass = 0; pass < 1000; pass++) {
                int kept = 0;
                for (int i = 0; i < size; i++) {
                    int[] cur = intervals[i];
                    if (kept > 0 && cur[0] <= intervals[kept - 1][1]) {
                        int[] last = intervals[kept - 1];
                        last[0] = Math.min(last[0], cur[0]);
                        last[1] = cur[1];
                    } else {
                        intervals[kept++] = cur;
                    }
                }
                if (kept == size) break;
                size = kept;
            }
            return Arrays.copyOf(intervals, size);
        }
    }
- problem: lowest-common-ancestor-of-a-binary-search-tree
  name: sign-of-product.cpp
  kind: ordinary
  mistake: The product of two differences overflows an int when the values are far apart.
  source: |
    class Solution {
    public:
        TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
            while ((root->val - p->val) * (root->val - q->val) > 0)
                root = p->val < root->val ? root->left : root->right;
            return root;
        }
    };
- problem: coin-change
  name: push-forward.cpp
  kind: ordinary
  mistake: Adding a coin near the int limit to a reachable amount overflows and indexes outside the table.
  source: |
    class Solution {
    public:
        int coinChange(vector<int>& coins, int amount) {
            vector<int> dp(amount + 1, -1);
            dp[0] = 0;
            for (int a = 0; a < amount; a++) {
                if (dp[a] < 0) continue;
                for (int c : coins) {
                    int next = a + c;
                    if (next > amount) continue;
                    if (dp[next] < 0 || dp[a] + 1 < dp[next]) dp[next] = dp[a] + 1;
                }
            }
            return dp[amount];
        }
    };
- problem: trapping-rain-water
  name: both-directions.cpp
  kind: ordinary
  mistake: Both passes close a pool at a wall of equal height, so water between two equally tallest columns counts twice.
  source: |
    class Solution {
        int sweep(const vector<int>& h) {
            int total = 0, pool = 0, wall = 0;
            for (int x : h) {
                if (x >= wall) { total += pool; pool = 0; wall = x; }
                else pool += wall - x;
            }
            return total;
        }
    public:
        int trap(vector<int>& height) {
            vector<int> back(height.rbegin(), height.rend());
            return sweep(height) + sweep(back);
        }
    };
- problem: sliding-window-maximum
  name: deque-of-values.cpp
  kind: ordinary
  mistake: Its queue of values discards equal ones, so a repeated maximum is lost when its first copy leaves the window.
  source: |
    class Solution {
    public:
        vector<int> maxSlidingWindow(vector<int>& nums, int k) {
            deque<int> dq;
            vector<int> out;
            for (int i = 0; i < (int)nums.size(); i++) {
                if (i >= k && dq.front() == nums[i - k]) dq.pop_front();
                while (!dq.empty() && dq.back() <= nums[i]) dq.pop_back();
                dq.push_back(nums[i]);
                if (i >= k - 1) out.push_back(dq.front());
            }
            return out;
        }
    };
- problem: linked-list-cycle
  name: fast-and-slow.cpp
  kind: ordinary
  mistake: It does not check the fast pointer's next node, so it crashes on a list of odd length with no cycle.
  source: |
    class Solution {
    public:
        bool hasCycle(ListNode *head) {
            if (!head || !head->next) return false;
            ListNode *slow = head, *fast = head;
            while (fast) {
                slow = slow->next;
                fast = fast->next->next;
                if (slow == fast) return true;
            }
            return false;
        }
    };
- problem: n-queens
  name: sorted-by-text.cpp
  kind: ordinary
  mistake: It orders placements as text, so row 10 comes before row 2 when n is 10.
  source: |
    class Solution {
        map<string, vector<int>> found;
        vector<int> rows;
        void place(int n) {
            int col = rows.size();
            if (col == n) {
                string key;
                for (int r : rows) key += to_string(r) + ",";
                found[key] = rows;
                return;
            }
            for (int r = 1; r <= n; r++) {
                bool ok = true;
                for (int c = 0; c < col && ok; c++) ok = rows[c] != r && abs(rows[c] - r) != col - c;
                if (!ok) continue;
                rows.push_back(r);
                place(n);
                rows.pop_back();
            }
        }
    public:
        vector<vector<int>> nQueens(int n) {
            place(n);
            vector<vector<int>> out;
            for (auto& entry : found) out.push_back(entry.second);
            return out;
        }
    };
- problem: clone-graph
  name: copy-depth-first.cpp
  kind: ordinary
  mistake: It returns the original node instead of a copy when the graph has only one node.
  source: |
    class Solution {
        unordered_map<Node*, Node*> copies;
    public:
        Node* cloneGraph(Node* node) {
            if (!node || node->neighbors.empty()) return node;
            if (copies.count(node)) return copies[node];
            Node* twin = copies[node] = new Node(node->val);
            for (Node* next : node->neighbors) twin->neighbors.push_back(cloneGraph(next));
            return twin;
        }
    };
- problem: queens-attack
  name: reach-table.cpp
  kind: ordinary
  mistake: It keeps the last obstacle listed in each direction instead of the nearest.
  source: |
    int queensAttack(int n, int k, int r_q, int c_q, vector<vector<int>> obstacles) {
        int up = n - r_q, down = r_q - 1, right = n - c_q, left = c_q - 1;
        int reach[3][3] = {{min(down, left), down, min(down, right)},
                           {left, 0, right},
                           {min(up, left), up, min(up, right)}};
        for (auto& o : obstacles) {
            int dr = o[0] - r_q, dc = o[1] - c_q;
            if (dr != 0 && dc != 0 && abs(dr) != abs(dc)) continue;
            reach[(dr > 0) - (dr < 0) + 1][(dc > 0) - (dc < 0) + 1] = max(abs(dr), abs(dc)) - 1;
        }
        int total = 0;
        for (auto& row : reach) for (int x : row) total += x;
        return total;
    }
- problem: classify-strings
  name: two-fillings.cpp
  kind: ordinary
  mistake: It tries only all vowels and all consonants, so it says bad when only a mixture makes the word good.
  source: |
    class Solution {
        bool isBad(string s, char fill) {
            int vowels = 0, consonants = 0;
            for (char c : s) {
                if (c == '?') c = fill;
                if (string("aeiou").find(c) != string::npos) { vowels++; consonants = 0; }
                else { consonants++; vowels = 0; }
                if (vowels == 3 || consonants == 5) return true;
            }
            return false;
        }
    public:
        string classifyStrings(string s) {
            bool a = isBad(s, 'a'), b = isBad(s, 'b');
            if (a && b) return "bad";
            return a || b ? "mixed" : "good";
        }
    };
- problem: two-sum
  name: residue-keys.cpp
  kind: hard
  mistake: It keys values by their remainder modulo 1,000,000,007 and never checks the sum, so it takes a pair that misses the target by exactly that much.
  source: |
    class Solution {
        static int key(long long x) {
            const long long MOD = 1e9 + 7;
            return (x % MOD + MOD) % MOD;
        }
    public:
        vector<int> twoSum(vector<int>& nums, int target) {
            unordered_map<int, int> seen;
            for (int i = 0; i < (int)nums.size(); i++) {
                auto it = seen.find(key((long long)target - nums[i]));
                if (it != seen.end()) return {it->second, i};
                seen[key(nums[i])] = i;
            }
            return {};
        }
    };
- problem: graph-distances
  name: distance-buckets.cpp
  kind: hard
  mistake: It has buckets only for distances below 2,048, so it is wrong on a long chain of heavy edges with no short cut.
  source: |
    class Solution {
    public:
        vector<int> graphDistances(vector<vector<int>>& g, int s) {
            const int LIMIT = 2048;
            int n = g.size();
            vector<int> dist(n, LIMIT);
            vector<vector<int>> bucket(LIMIT);
            dist[s] = 0;
            bucket[0].push_back(s);
            for (int d = 0; d < LIMIT; d++) {
                for (size_t i = 0; i < bucket[d].size(); i++) {
                    int u = bucket[d][i];
                    if (dist[u] != d) continue;
                    for (int v = 0; v < n; v++) {
                        if (g[u][v] >= 0 && d + g[u][v] < dist[v]) {
                            dist[v] = d + g[u][v];
                            bucket[dist[v]].push_back(v);
                        }
                    }
                }
            }
            return dist;
        }
    };
- problem: kth-largest
  name: bracket-by-sample.cpp
  kind: hard
  mistake: It trusts bounds taken from every 37th value, so it is wrong on a long list whose values at that stride are unlike the rest.
  source: |
    class Solution {
    public:
        int findKthLargest(vector<int>& nums, int k) {
            const int STRIDE = 37, SLACK = 150;
            vector<int> sample;
            for (size_t i = 0; i < nums.size(); i += STRIDE) sample.push_back(nums[i]);
            sort(sample.rbegin(), sample.rend());
            int at = (k - 1) / STRIDE;
            int hi = at - SLACK >= 0 ? sample[at - SLACK] : INT_MAX;
            int lo = at + SLACK < (int)sample.size() ? sample[at + SLACK] : INT_MIN;
            vector<int> middle;
            for (int x : nums) {
                if (x > hi) k--;
                else if (x >= lo) middle.push_back(x);
            }
            sort(middle.rbegin(), middle.rend());
            return middle[clamp(k - 1, 0, (int)middle.size() - 1)];
        }
    };
- problem: number-of-1-bits
  name: strip-highest.cpp
  kind: hard
  mistake: It finds the highest bit through a float, which rounds up when n holds a run of 25 or more ones.
  source: |
    class Solution {
    public:
        int numberOf1Bits(int n) {
            long long rest = n;
            int count = 0;
            while (rest > 0) {
                rest -= 1LL << ilogbf(rest);
                count++;
            }
            return count;
        }
    };
- problem: number-of-islands
  name: small-ring-queue.cpp
  kind: hard
  mistake: Its queue holds 1,024 cells, so it splits an island that branches until more cells than that lie at the same distance.
  source: |
    class Solution {
    public:
        int numIslands(vector<vector<char>>& grid) {
            const int CAP = 1024;
            const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
            pair<int, int> ring[CAP];
            int m = grid.size(), n = grid[0].size(), count = 0;
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    if (grid[i][j] != '1') continue;
                    count++;
                    int head = 0, tail = 0;
                    ring[tail++] = {i, j};
                    grid[i][j] = '0';
                    while (head < tail) {
                        auto [r, c] = ring[head++ % CAP];
                        for (int d = 0; d < 4; d++) {
                            int y = r + dr[d], x = c + dc[d];
                            if (y < 0 || x < 0 || y >= m || x >= n || grid[y][x] != '1') continue;
                            grid[y][x] = '0';
                            ring[tail++ % CAP] = {y, x};
                        }
                    }
                }
            }
            return count;
        }
    };
- problem: validate-bst
  name: recent-ancestors.cpp
  kind: hard
  mistake: It compares a node only with its nearest 64 ancestors, so it accepts a deep node that is out of order only with a higher one.
  source: |
    class Solution {
        vector<pair<int, bool>> path;
    public:
        bool isValidBST(TreeNode* root) {
            if (!root) return true;
            int depth = path.size();
            for (int i = max(0, depth - 64); i < depth; i++) {
                auto [val, wentLeft] = path[i];
                if (wentLeft ? root->val >= val : root->val <= val) return false;
            }
            path.push_back({root->val, true});
            bool ok = isValidBST(root->left);
            path.back().second = false;
            ok = ok && isValidBST(root->right);
            path.pop_back();
            return ok;
        }
    };
- problem: min-stack
  name: counted-minimums.cpp
  kind: hard
  mistake: It counts copies of the minimum in a byte, so it forgets a minimum too soon when over 256 copies are pushed and some are popped.
  source: |
    class MinStack {
        vector<int> items;
        vector<pair<int, uint8_t>> mins;
    public:
        MinStack() {}

        void push(int val) {
            items.push_back(val);
            if (mins.empty() || val < mins.back().first) mins.push_back({val, 1});
            else if (val == mins.back().first) mins.back().second++;
        }

        void pop() {
            if (items.back() == mins.back().first && --mins.back().second == 0) mins.pop_back();
            items.pop_back();
        }

        int top() { return items.back(); }

        int getMin() { return mins.back().first; }
    };
- problem: longest-substring
  name: generation-marks.cpp
  kind: hard
  mistake: Its one-byte generation mark wraps, so the only best run is cut short when it holds a character last marked a multiple of 256 starts earlier.
  source: |
    class Solution {
    public:
        int lengthOfLongestSubstring(string s) {
            unsigned char mark[128] = {}, generation = 0;
            int n = s.size(), best = 0;
            for (int i = 0; i < n; i++) {
                generation++;
                int j = i;
                while (j < n && mark[s[j]] != generation) mark[s[j++]] = generation;
                best = max(best, j - i);
            }
            return best;
        }
    };
- problem: lowest-common-ancestor-of-a-binary-search-tree
  name: float-sides.cpp
  kind: hard
  mistake: It compares values as floats, so it stops too high when a node's value is large and very close to that of p or q.
  source: |
    class Solution {
    public:
        TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
            while (true) {
                float here = root->val;
                float side = (here - p->val) * (here - q->val);
                if (side <= 0) return root;
                root = p->val < root->val ? root->left : root->right;
            }
        }
    };
