import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findExecutables } from "../../harness/runtime/process/tools.ts";
import { startKata, until } from "./kata.ts";
import { sampleOf } from "./sample.ts";

const servers = [];
let launching = null;
afterAll(async () => {
  await (await launching)?.close();
  await Promise.all(servers.map((server) => server.stop()));
});

/** Starts `kata serve` in a practice workspace. */
export async function serveIn({ root, env }, { port = 0, flags = ["--no-open"], more = {} } = {}) {
  const argv = ["serve", ...flags, ...(port === null ? [] : ["--port", String(port)])];
  const { child, output, done } = startKata(argv, { cwd: root, env: { ...env, ...more } });
  await until(() => output.stdout.includes("\n") || child.exitCode !== null, "the address");
  const address = output.stdout.trim();
  const server = { address, url: new URL(address), output, stop: (signal) => child.kill(signal) && done };
  servers.push(server);
  return server;
}

/** A browser profile of its own, which has been to the printed address. `faults` gathers what no page should do. */
export async function visit(server, path = "/", options = {}) {
  launching ??= chromium.launch({
    executablePath: findExecutables("chromium")[0],
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  const context = await (await launching).newContext({ viewport: { width: 1024, height: 768 }, ...options });
  // An open editor keeps its watch, and the search behind it, running.
  onTestFinished(() => context.close());
  context.setDefaultTimeout(90_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => request.url().startsWith(server.url.origin) || faults.push(request.url()));
  const page = await context.newPage();
  const address = new URL(path, server.url);
  address.searchParams.set("token", server.url.searchParams.get("token"));
  await page.goto(address.href);
  return { page, context, faults };
}

export const editorOf = (page) => page.getByRole("textbox", { name: "Your code" });

export async function codeIn(page) {
  await editorOf(page).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function replaceCode(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name, role = "button") => page.getByRole(role, { name }).click();

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

let audits = 0;

/** In a sample of the themes. A second one can differ from the first only in its contrast. */
export async function expectAccessible(page) {
  await page.evaluate(`window.axe ?? (() => { ${AXE} })(), 0`);
  for (const [index, colorScheme] of sampleOf(["light", "dark"], 1, `audit ${audits++}`).entries()) {
    await page.emulateMedia({ colorScheme });
    const options = { resultTypes: ["violations"], ...(index > 0 && { runOnly: ["color-contrast"] }) };
    const { violations } = await page.evaluate((given) => window.axe.run(given), options);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
  expect(await page.evaluate(() => document.querySelector("main").scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
