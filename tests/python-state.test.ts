import { expect, test } from "vitest";
import { judgeFor, lacksLanguage } from "./support/kata.ts";
import { DOUBLE } from "./support/processes.ts";

const judge = await judgeFor("double", DOUBLE, { timeLimitMs: 5000 });

test.skipIf(await lacksLanguage("python")).each([
  ["a global", "seen = []\ndef answer(n):\n    seen.append(n)\n    return 2 * sum(seen)"],
  ["a default argument", "def answer(n, seen=[]):\n    seen.append(n)\n    return 2 * sum(seen)"],
  [
    "a class attribute",
    "class Solution:\n    total = 0\n    def answer(self, n):\n        Solution.total += n\n        return 2 * self.total",
  ],
  ["a library's attribute", "import math\ndef answer(n):\n    math.pi += n\n    return 2 * int(math.pi - 3)"],
  [
    "a supplied class",
    "def answer(n):\n    ListNode.total = ListNode.total + n if hasattr(ListNode, 'total') else n\n    return 2 * ListNode.total",
  ],
  ["the environment", "import os\ndef answer(n):\n    return 2 * int(os.environ.setdefault('N', str(n)))"],
])("what Python leaves in %s is gone by the next case", async (_, source) => {
  expect(await judge("a.py", source)).toMatchObject({ verdict: "accepted", notes: [] });
});
