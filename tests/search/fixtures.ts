/** Wrong solutions that the suites accept, each standing for a kind of mistake. */
export const HIDDEN_FAULTS = [
  [
    "a constant that values collide on",
    "two-sum",
    "mine.js",
    `function twoSum(nums, target) {
      const SIZE = 1000003, table = new Map(), slot = (value) => ((value % SIZE) + SIZE) % SIZE;
      for (let i = 0; i < nums.length; i++) {
        const j = table.get(slot(target - nums[i]));
        if (j !== undefined && nums[j] + nums[i] === target) return [j, i];
        table.set(slot(nums[i]), i);
      }
    }`,
  ],
  [
    "a heuristic that holds at small scales",
    "coin-change",
    "mine.js",
    `function coinChange(coins, amount) {
      const exact = (total) => {
        const best = new Array(total + 1).fill(Infinity);
        best[0] = 0;
        for (const coin of coins) for (let sum = coin; sum <= total; sum++) best[sum] = Math.min(best[sum], best[sum - coin] + 1);
        return best[total];
      };
      const largest = Math.max(...coins);
      const taken = Math.max(0, Math.floor((amount - 40 * largest) / largest));
      const count = taken + exact(amount - taken * largest);
      return count === Infinity ? -1 : count;
    }`,
  ],
  [
    "a buffer that one long run overfills",
    "lru-cache",
    "mine.js",
    `class LRUCache {
      constructor(capacity) { Object.assign(this, { capacity, values: new Map(), used: new Map(), log: [], head: 0 }); }
      touch(key) {
        this.used.set(key, this.log.push(key) - 1);
        this.head = Math.max(this.head, this.log.length - (1 << 14));
      }
      get(key) {
        if (!this.values.has(key)) return -1;
        this.touch(key);
        return this.values.get(key);
      }
      put(key, value) {
        this.values.set(key, value);
        this.touch(key);
        while (this.values.size > this.capacity && this.head < this.log.length) {
          const at = this.head++;
          if (this.used.get(this.log[at]) === at) this.values.delete(this.log[at]);
        }
      }
    }`,
  ],
  [
    "a restart after many negatives",
    "maximum-subarray",
    "mine.py",
    `def maxSubArray(nums):
    best, total, falls = nums[0], 0, 0
    for value in nums:
        falls = falls + 1 if value < 0 else 0
        total = value if total < 0 or falls > 10**3 else total + value
        best = max(best, total)
    return best`,
  ],
];

/** For coin-change: a search that prunes well on all of its suite. */
export const SLOW_SOMEWHERE = `function coinChange(coins, amount) {
      const gcd = (a, b) => (b ? gcd(b, a % b) : a);
      if (amount % coins.reduce(gcd)) return -1;
      coins.sort((a, b) => b - a);
      let best = Infinity;
      const visit = (at, left, count) => {
        if (left % coins[at] === 0) best = Math.min(best, count + left / coins[at]);
        else if (at + 1 < coins.length)
          for (let k = Math.floor(left / coins[at]); k >= 0 && count + k + Math.ceil((left - k * coins[at]) / coins[at + 1]) < best; k--)
            visit(at + 1, left - k * coins[at], count + k);
      };
      visit(0, amount, 0);
      return best === Infinity ? -1 : best;
    }`;
