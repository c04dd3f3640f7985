import { describe, expect, it } from "vitest";
import { importFrom, sourceWith } from "./support/import-support.ts";
import { judgeFor, lacksLanguage } from "./support/kata.ts";

const script = (operations, expected = {}, more = {}) => ({
  description: "a test",
  property: "run",
  input: { room: 1, operations },
  expected,
  ...more,
});
const put = (coin, more) => ({ operation: "put", coin, ...more });
const take = (more) => ({ operation: "take", ...more });

const CASES = [
  script([put(4, { should_succeed: true }), put(5, { should_succeed: false }), take({ expected: 4 })]),
  script([take({ expected: { error: "empty" } }), put(1), take(), put(2), take({ expected: 2 })]),
  script([put(7), take()], 7, { property: "other" }),
  script([put(7), take(), take()], { error: "empty" }),
  script([{ operation: "together", operations: [take()] }], 0),
];

const PYTHON = `class CoinSlot:
    def __init__(self, room): self.room, self.coins = room, []
    def put(self, coin):
        if len(self.coins) == self.room: raise BufferError()
        self.coins.append(coin)
    def take(self): return self.coins.pop()
`;
const JAVA = `class CoinSlot { int room; java.util.Stack<Integer> coins = new java.util.Stack<>();
CoinSlot(int room) { this.room = room; }
void put(int coin) throws Exception { if (coins.size() == room) throw new Exception(); coins.push(coin); }
int take() { return coins.pop(); } }`;
const CPP = `class CoinSlot { size_t room; vector<int> coins; public: CoinSlot(int room) : room(room) {}
void put(int coin) { if (coins.size() == room) throw "full"; coins.push_back(coin); }
int take() { int coin = coins.at(0); coins.clear(); return coin; } };`;
const javascript = (whenFull = "throw new Error()") => `class CoinSlot { coins = [];
constructor(room) { this.room = room; }
put(coin) { if (this.coins.length === this.room) ${whenFull}; this.coins.push(coin); }
take() { if (this.coins.length === 0) throw new Error(); return this.coins.pop(); } }`;

describe("Exercism's scripts of operations", async () => {
  const data = JSON.stringify({ exercise: "coin-slot", cases: CASES });
  const { ids, notes, problem, openJudge } = await importFrom(sourceWith({ "canonical-data.json": data }));
  const judge = await openJudge();

  it("become one class problem", () => {
    expect([ids, problem.task.name, problem.mayThrow]).toEqual([["task"], "CoinSlot", ["put", "take"]]);
    expect(notes).toContain("left out: 1 test made of operations that run at once");
  });

  const solutions = {
    javascript: ["a.js", javascript()],
    python: ["a.py", PYTHON],
    java: ["A.java", JAVA],
    cpp: ["a.cpp", CPP],
  };
  for (const [language, solution] of Object.entries(solutions)) {
    it.skipIf(await lacksLanguage(language))(`go on after an expected exception in ${language}`, async () => {
      const { cases, failure } = await judge(...solution);
      expect([failure, cases.length]).toEqual([undefined, 4]);
    });
  }

  it.each([
    ["return", "wrong-answer", "call 2, put(5), returned instead of throwing"],
    ["{} else throw 0", "wrong-answer", "call 1, put(4), threw instead of returning"],
    ["this.put(coin)", "runtime-error", "stack overflow"],
    ["process.exit(0)", "runtime-error", "process.exit"],
  ])("do not take `%s` for the exception", async (whenFull, verdict, words) => {
    const result = await judge("a.js", javascript(whenFull));
    expect([result.verdict, result.failure.message]).toEqual([verdict, expect.stringContaining(words)]);
  });
});

it("an exception is expected only of a method that may throw", async () => {
  const spec = `class: A\nmethods: { f: }\nexamples:\n  - input: { calls: [[A], [f]] }\n    output: [null, { $kata: an exception }]`;
  const { session } = await judgeFor("p", { "problems/p.yaml": spec.replace("f: }", "f: {} }") });
  await expect(session.suite()).rejects.toThrow("which the spec does not allow to throw");
});
