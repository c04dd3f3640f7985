import { expect, test } from "vitest";
import { folderWith, kata, lacksLanguage } from "./support/kata.ts";
import { followPage } from "./support/walk-through.ts";

const TIME = /[\d.,]+ (?:ns|µs|ms|s)\b/.source;
const ISOLATION = [/(solation: )\w+/g, "$1ANY"];
/** A column is as wide as its widest time. */
const PADDING = [/(\S) {2,}/g, "$1  "];

/** A time zone in which it is about noon, so that the day does not change under the plan. */
function zoneAtNoon() {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}

test.skipIf(await lacksLanguage("python"))("docs/first-problem.md does what it shows", async () => {
  const [cwd, env] = [folderWith(), { KATA_DATA_DIR: folderWith(), TZ: zoneAtNoon() }];
  await followPage("first-problem.md", {
    cwd,
    env,
    // Shrinking goes by the clock, and a busy machine has to get as far as an idle one.
    adjust: (command) => command.replace(/^kata run .*/, "$& --shrink-for 1m"),
    masks: [
      ISOLATION,
      [new RegExp(`${TIME} +${TIME}(?=  8 s)`, "g"), "TIME  TIME"],
      [/^mine\.py: ((accepted, but )?grows .*|its times do not show how it grows)$/m, "GROWTH"],
      [/\d+ \w{3} \d{4}( \d\d:\d\d)?/g, "DATE"],
      [/until \w{3} DATE/, "until DATE"],
      // Measured growth goes into the history, and moves a review to another of these days.
      [/ +misses the target/, ""],
      [/^\w{3} \d+ \w{3} +[a-z].*(\n {12}\S.*)*/gm, "A LATER DAY"],
      PADDING,
    ],
  });
  const progress = (await kata(["progress", "--reporter", "json"], { cwd, env })).json();
  expect(progress.problems).toMatchObject([{ id: "two-sum", status: "solved", attempts: 2 }]);
});

test("docs/which-is-faster.md does what it shows", async () => {
  const row = `^\\w+\\.js +${TIME} +[\\d.,]+× +([\\d.,]+–[\\d.,]+ +)?(fastest|tied|slower) +(< )?[\\d.]+ MB( .+ \\(-?[\\d.]+\\))?\n`;
  const bar = `^\\w+\\.js +[█-▏]+ ${TIME}\n`;
  // Which solutions are listed is certain. Their order and their figures are not.
  const namesOnly = (line) => [
    new RegExp(`(?:${line})+`, "gm"),
    (lines) => `${lines.match(/^\S+/gm).sort().join(" ")}\n`,
  ];
  await followPage("which-is-faster.md", {
    cwd: folderWith(),
    env: { KATA_DATA_DIR: folderWith() },
    masks: [
      ISOLATION,
      [new RegExp(`${TIME} +${TIME}(?=  2 s)`, "g"), "TIME  TIME"],
      [/at size [\d,]+, \d+ processes/, "at size N, N processes"],
      namesOnly(row),
      namesOnly(bar),
      [/^\w+\.js.*( are tied(, though .*)?| is fastest; the next, .* times as long)\.$/m, "WHO WON"],
      [/^(\w+\.js grows .*, the best here |warning: the machine is noisy |note: \w+\.js: too few copies ).*\n/gm, ""],
      PADDING,
    ],
  });
});
