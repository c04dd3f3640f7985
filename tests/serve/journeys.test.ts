import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lacksProgram, until } from "../support/kata.ts";
import { practiceWorkspace, RIGHT, WRONG } from "../support/practice-workspace.ts";
import { codeIn, editorOf, expectAccessible, press, replaceCode, sees, serveIn, visit } from "../support/serve.ts";

const MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script>";
const PASTE = `Largest Gap
Return the largest difference between two values of nums.

Example 1:
Input: nums = [4,1,9]
Output: 8

Constraints:
1 <= nums.length <= 20
0 <= nums[i] <= 50

function largestGap(nums: number[]): number {
}`;

const valuesIn = async (page) => (await page.locator(".results .values dd:visible").allTextContents()).join(" | ");

describe.skipIf(lacksProgram("chromium"))("in the browser", () => {
  it("goes from a wrong answer through its trace to an accepted one, in the terminal's history", async () => {
    const workspace = practiceWorkspace();
    const { page, faults } = await visit(await serveIn(workspace), "/problems/double");
    expect(await page.locator(".prose strong").textContent()).toBe("twice");
    expect(page.url()).not.toContain("token");
    await press(page, "Show hint 1 of 2");
    await sees(page, "Think of addition.");
    expect(await page.getByText("Add it to itself.").count()).toBe(0);

    await replaceCode(page, "function double(n: number) {\n  return n.missing.field;\n}\n");
    expect(await page.locator(".line-error").textContent()).toContain("n.missing.field");
    await expectAccessible(page);

    await replaceCode(page, "function double(n: number) {\n  const twice = n > 30 ? 0 : 2 * n;\n  return twice;\n}\n");
    await sees(page, "1 of 1 passed");
    expect(workspace.history("attempt")).toEqual([]);
    await press(page, "Your own input");
    await page.getByRole("textbox", { name: "Your input" }).fill("n = 41");
    await page.getByRole("alert").waitFor();
    await page.getByRole("textbox", { name: "Your input" }).fill("n = 7");
    await sees(page, "2 of 2 passed");

    await page.keyboard.press("ControlOrMeta+Enter");
    await page.locator(".verdict").waitFor();
    await until(async () => (await valuesIn(page)) === "double(31) | 62 | 0");
    await press(page, "Step through");
    await page.getByRole("slider").press("End");
    expect(await valuesIn(page)).toBe("31 | 0 | 0");
    expect(await page.locator(".line-step").textContent()).toContain("return twice");
    await expectAccessible(page);

    await replaceCode(page, RIGHT);
    await sees(page, "3 of 3 passed");
    await page.getByRole("tab", { name: "passed Last failure" }).waitFor();
    await press(page, "Submit");
    await sees(page, "2 attempts and 1 hint");
    await sees(page, /more cases? passed/);
    await press(page, "Solutions", "tab");
    expect(workspace.history("solution")).toEqual([]);
    await press(page, "Show the model solutions");
    await sees(page, "return n + n");
    await press(page, "Compare with the model solutions");
    await page.getByRole("img", { name: "Time relative to the fastest" }).waitFor();
    await expectAccessible(page);

    await press(page, "Notes", "tab");
    await page.getByRole("textbox", { name: "A note" }).fill("Mind the large ones.");
    await press(page, "Add the note");
    await page.locator(".as-typed").waitFor();
    await press(page, "Attempts", "tab");
    await press(page, /^2 passed/);
    await page.getByRole("combobox", { name: "What to show" }).selectOption("1");
    await sees(page, `+${RIGHT.trim()}`);
    await press(page, /^1 failed/);
    await press(page, "Restore");
    await until(async () => (await codeIn(page)).includes("const twice"));
    const { stdout } = await workspace.kata("history double");
    expect(stdout).toMatch(/wrong answer +double\(31\)\n.*accepted.*Mind the large ones/s);

    await press(page, "Progress", "link");
    await page.getByRole("img", { name: "1 day of practice" }).waitFor();
    await page.getByRole("link", { name: /Solved Double It review/ }).waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
  });

  it("plans, finds and adds problems, and follows Back and Forward", async () => {
    const workspace = practiceWorkspace();
    const { page, faults } = await visit(await serveIn(workspace));
    await sees(page, "Your first problem");
    await press(page, "Set a plan");
    await sees(page, "Your plan: Blind 75");
    await expectAccessible(page);
    expect((await workspace.kata("plan")).stdout).toContain("Blind 75: 0 of 75 solved");

    await press(page, "Problems", "link");
    await page.getByRole("combobox", { name: "Study list" }).selectOption("blind75");
    await page.getByRole("searchbox").fill("226");
    await page.getByRole("heading", { name: "Trees" }).waitFor();
    expect(await page.locator(".rows a").count()).toBe(1);
    await expectAccessible(page);
    await press(page, "Invert Binary Tree", "link");
    await page
      .getByRole("img", { name: /^5 to 8/ })
      .first()
      .waitFor();
    await page.setViewportSize({ width: 400, height: 800 });
    await expectAccessible(page);
    await page.goBack();
    expect(await page.getByRole("searchbox").inputValue()).toBe("226");
    await page.goForward();
    await editorOf(page).waitFor();
    await page.goBack();

    await press(page, "Add a problem", "link");
    await page.getByRole("textbox", { name: "The problem" }).fill("Nothing of use");
    await press(page, "Add the problem");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
    await page.getByRole("textbox", { name: "The problem" }).fill(PASTE);
    await page.reload();
    await press(page, "Add the problem");
    await press(page, "Solve it", "link");
    expect(await codeIn(page)).toContain("largestGap");
    await page.goto(new URL("/problems/two-summ", page.url()).href);
    await sees(page, "Did you mean two-sum");
    expect(faults).toEqual([]);
  });

  it("holds a mock interview that a reload does not end", async () => {
    const workspace = practiceWorkspace({ "problems/lists/one.yaml": "topics: [{ name: All, problems: [double] }]" });
    const { page, faults } = await visit(await serveIn(workspace), "/mock");
    await page.getByRole("combobox", { name: "Problems from" }).selectOption("one");
    await press(page, "Start the clock");
    await replaceCode(page, WRONG);
    await press(page, "Run");
    await sees(page, "1 example passed");
    await page.reload();
    await until(async () => /4[345]:\d\d/.test(await page.getByRole("timer").textContent()));
    expect(await page.getByText(/doubling|Show hint/).count()).toBe(0);
    await press(page, "Submit");
    await sees(page, "double(31)");
    await expectAccessible(page);
    await replaceCode(page, RIGHT);
    await press(page, "End");
    await press(page, "Yes, end it");
    await sees(page, "Solved 1 of 1");
    await sees(page, "double(31)");
    await expectAccessible(page);
    expect(faults).toEqual([]);
  });

  it("keeps text as text, outlives an endless loop, and says what to install", async () => {
    const workspace = practiceWorkspace({
      "problems/echo.yaml": JSON.stringify({
        title: MARKUP,
        statement: `${MARKUP}\n\n[a link](javascript:alert(1)) ![p](http://other.test/p.png) 10<sup>4</sup>`,
        function: "echo",
        params: { text: { type: "string" } },
        returns: "string",
        examples: [{ input: { text: MARKUP }, output: MARKUP }],
      }),
      "solutions/echo/<img src=x>.js": "",
    });
    const more = { KATA_PYTHON: join(workspace.root, "none") };
    const { page, faults } = await visit(
      await serveIn(workspace, { more, flags: ["--no-open", "--time-limit", "1m"] }),
      "/problems/echo",
    );
    await replaceCode(page, "function echo(text) { for (;;); }");
    await sees(page, "Running…");
    await replaceCode(page, 'function echo(text) { console.log(text); return text + "<b>"; }');
    await sees(page, "0 of 1 passed");
    expect(await valuesIn(page)).toBe(`echo("${MARKUP}") | "${MARKUP}" | "${MARKUP}<b>" | ${MARKUP}`);
    expect(await page.locator(".results mark").allTextContents()).toEqual(["<b>"]);
    await page.getByRole("combobox", { name: "Language" }).selectOption("python");
    await page
      .locator(".file-notice")
      .getByText(/install Python/i)
      .waitFor();
    expect(await page.locator("main :is(img, script, b, a[href^=javascript])").count()).toBe(0);
    expect(await page.locator("sup").textContent()).toBe("4");
    expect(faults).toEqual([]);
  });

  it("is worked by keyboard alone, with completion, search and Vim keys", async () => {
    const workspace = practiceWorkspace({ "solutions/double/mine.ts": "const multiplier = 2;\n" });
    const { page, faults } = await visit(await serveIn(workspace), "/problems/double");
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const tabTo = async (name) => {
      for (let presses = 0; !(await focused()).startsWith(name); presses++) {
        expect(presses).toBeLessThan(40);
        await page.keyboard.press("Tab");
      }
    };
    await page.locator(".tok-keyword").waitFor();
    await tabTo("Your code");
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("function double(n) {\nreturn n * multip");
    // The editor parses for a set time, so on a busy machine its first list may lack the file's own names.
    await until(async () => {
      for (const key of ["Escape", "Backspace", "p"]) await page.keyboard.press(key);
      const offered = page.getByRole("option", { name: "multiplier" }).waitFor({ timeout: 5000 });
      return offered.then(
        () => true,
        () => false,
      );
    }, "the completion");
    // The list takes no key for a moment after it opens.
    await page.waitForTimeout(200);
    await page.keyboard.press("Tab");
    await sees(page, "1 of 1 passed");
    expect(readFileSync(workspace.own(), "utf8")).toContain("{\n  return n * multiplier\n}");
    await page.keyboard.press("ControlOrMeta+f");
    expect(await focused()).toBe("Find");
    for (const key of ["Escape", "Escape", "Tab"]) await page.keyboard.press(key);
    expect(await focused()).toBe("Height of the editor");
    await tabTo("Vim");
    await page.keyboard.press("Enter");
    await page.locator(".cm-vim-panel").waitFor();
    await tabTo("Your code");
    await page.keyboard.type("ggdd");
    expect(await codeIn(page)).toMatch(/^function/);
    for (const key of ["Control+m", "Tab"]) await page.keyboard.press(key);
    expect(await focused()).toBe("Height of the editor");
    expect(faults).toEqual([]);
  });
});
