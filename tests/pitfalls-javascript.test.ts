import { describe, expect, test } from "vitest";
import { addUp, graft } from "./support/saved-shapes.ts";
import { outcomeOf } from "./support/written-case.ts";

const BODY = "{ return rows.flat().reduce((a, b) => a + b, base); }";
const PLAIN = `function addUp(base, rows) ${BODY}`;
const READ = 'const [base, , ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);';

const FUNCTIONS = {
  "a bare function": PLAIN,
  "a var": `var addUp = function (base, rows) ${BODY};`,
  "an arrow with a default parameter": `const addUp = (base, rows, unused = 0) => ${BODY};`,
  "module.exports": `module.exports = function (base, rows) ${BODY};`,
  "exports.name": `exports.addUp = (base, rows) => ${BODY};`,
  "a named export": `export ${PLAIN}`,
  "a default export": `export default function (base, rows) ${BODY}`,
  "defined twice": `function addUp() { return -1; }\n${PLAIN}`,
  "a var defined twice": `var addUp = () => -1;\nvar addUp = function (base, rows) ${BODY};`,
  "helpers and demo calls": `const flat = (rows) => rows.flat();
    function addUp(base, rows) { return total(base, flat(rows)); }
    function total(base, rows) ${BODY}
    console.log(addUp(0, [[1, 1]]));`,
  snake_case: `function add_up(base, rows) ${BODY}\nfunction other() {}`,
  "another name": `function solution(base, rows) ${BODY}`,
  "HackerRank's template": `const fs = require("fs");
    let text = "";
    process.stdin.resume();
    process.stdin.on("data", (chunk) => { text += chunk; });
    process.stdin.on("end", () => main());
    ${PLAIN}
    function main() {
      const [base, , ...rows] = text.trim().split(/\\s+/).map(Number);
      const out = fs.createWriteStream(process.env.OUTPUT_PATH);
      out.write(addUp(base, rows) + "\\n");
      out.end();
    }`,
  "the implied queues": `function addUp(base, rows) {
    const heap = new MinPriorityQueue(), line = new Queue();
    for (const item of rows.flat()) heap.enqueue(item);
    while (!heap.isEmpty()) line.enqueue(heap.dequeue());
    while (!line.isEmpty()) base += line.dequeue();
    return base;
  }`,
};

describe.concurrent.for(["mine.js", "mine.ts"])("%s", (name) => {
  test.for(Object.keys(FUNCTIONS))("is called when it is saved as: %s", async (shape) => {
    const result = await addUp(name, FUNCTIONS[shape]);
    expect([outcomeOf(result), result.mode]).toEqual(["accepted", "function"]);
  });

  test("HackerRank's template also runs as a program", async () => {
    expect((await addUp(name, FUNCTIONS["HackerRank's template"], { mode: "program" })).verdict).toBe("accepted");
  });

  test("a plain program is run", async () => {
    const result = await addUp(name, `${READ}\nconsole.log(rows.reduce((a, b) => a + b, base));`);
    expect([outcomeOf(result), result.mode]).toEqual(["accepted", "program"]);
  });

  test("of a function and a main that disagree, the report says which was judged", async () => {
    const source = `function addUp(base, rows) { return -1; }\nprocess.stdin.pause();\n${READ}\nconsole.log(rows.reduce((a, b) => a + b, base));`;
    expect(outcomeOf(await addUp(name, source))).toMatch(/^wrong-answer.*calling the function.*--as program/);
    expect((await addUp(name, source, { mode: "program" })).verdict).toBe("accepted");
  });

  test("a different number of parameters is said plainly", async () => {
    const { failure } = await addUp(name, "function addUp(rows) { return rows.flat().length; }");
    expect(failure.message).toContain("addUp takes 1 parameter, but the problem passes 2: base, rows");
  });

  test("node classes are supplied unless the file has its own", async () => {
    const own = "class ListNode { constructor(val) { this.val = val; } rest() { return this.next; } }";
    const source = `${own}\nconst graft = (head) => head && new TreeNode(head.val, null, graft(head.rest()));`;
    expect(outcomeOf(await graft(name, source))).toBe("accepted");
  });
});
