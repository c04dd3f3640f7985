import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Browser, chromium, type Page } from "playwright-core";
import { findExecutables } from "../harness/runtime/process/tools.ts";
import { KATA, median, report, scratchFolder } from "./measure.ts";

const RUNS = 11;
const ELEMENTS = 100_000;

/** Each is wrong on the examples, so that a failure has to be drawn too. */
const SOLUTIONS = {
  typescript: (run: number) => `function twoSum(nums: number[], target: number) { return [0, ${run + 100}]; }`,
  python: (run: number) => `class Solution:\n    def twoSum(self, nums, target): return [0, ${run + 100}]`,
};

const LARGE = {
  "problems/copy.yaml": `
function: copy
params: { nums: { type: list, items: int, length: ${ELEMENTS} } }
returns: { type: list, items: int }
reference: right.js
`,
  "solutions/copy/right.js": "function copy(nums) { return nums; }",
};

async function withServer<T>(
  browser: Browser,
  cache: string,
  path: string,
  work: (page: Page) => Promise<T>,
): Promise<{ usableMs: number; result: T }> {
  const page = await browser.newPage();
  const [command = "", ...argv] = [...KATA, "serve", "--no-open", "--port", "0"];
  const env = { ...process.env, KATA_CACHE_DIR: cache, KATA_DATA_DIR: scratchFolder() };
  const startedAt = performance.now();
  const server = spawn(command, argv, { cwd: scratchFolder(LARGE), env, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const address = new URL(String(await once(server.stdout, "data")));
    await page.goto(new URL(path + address.search, address).href, { waitUntil: "commit" });
    await page.locator(".hero a, .cm-content").waitFor();
    const usableMs = performance.now() - startedAt;
    return { usableMs, result: await work(page) };
  } finally {
    await page.close();
    server.kill();
  }
}

async function write(page: Page, code: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** On the page's own clock, from the save being sent until the returned value is on the page. */
async function examplesMs(page: Page, solution: (run: number) => string): Promise<number> {
  await page.evaluate(`{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) { window.sentAt = performance.now(); send.call(this, text); };
  }`);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(run === 0 ? 3000 : 500);
    await write(page, solution(run));
    const shown = `new Promise((done) => new MutationObserver(() => {
      if (document.querySelector(".results").textContent.includes("[0,${run + 100}]")) done(performance.now() - sentAt);
    }).observe(document.body, { subtree: true, childList: true, characterData: true }))`;
    times.push(await page.evaluate<number>(shown));
  }
  return median(times);
}

async function longestFrameMs(page: Page): Promise<number> {
  await write(page, "function copy(nums) { return nums.with(54321, 0.5); }");
  await page.evaluate(`{
    let last = performance.now();
    window.longest = 0;
    const frame = (now) => { longest = Math.max(longest, now - last); last = now; requestAnimationFrame(frame); };
    requestAnimationFrame(frame);
  }`);
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.locator(".results mark").first().waitFor({ timeout: 120_000 });
  await page.waitForTimeout(500);
  return page.evaluate<number>("longest");
}

/** The browser is running already, and has nothing in its own cache. */
export async function run(): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findExecutables("chromium")[0] ?? "chromium",
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  const show = (name: string, ms: number): void => report(name, `${Math.round(ms)} ms`);
  const usableMs = async (cacheOf: () => string, path: string, count: number): Promise<number> => {
    const times: number[] = [];
    while (times.length < count) times.push((await withServer(browser, cacheOf(), path, async () => {})).usableMs);
    return median(times);
  };
  const cache = scratchFolder();
  try {
    show("from the command to a usable page, empty cache", await usableMs(scratchFolder, "/", 3));
    show("the same, warm", await usableMs(() => cache, "/", 5));
    show("to a problem's editor, warm", await usableMs(() => cache, "/problems/two-sum", 5));
    for (const [language, solution] of Object.entries(SOLUTIONS)) {
      const { result } = await withServer(browser, cache, "/problems/two-sum", async (page) => {
        await page.getByRole("combobox", { name: "Language" }).selectOption(language);
        return examplesMs(page, solution);
      });
      show(`from a save to the examples' results, ${language}`, result);
    }
    const { result } = await withServer(browser, cache, "/problems/copy", longestFrameMs);
    show(`longest frame while a case of ${ELEMENTS} is shown`, result);
  } finally {
    await browser.close();
  }
}
