import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lacksProgram, until } from "../support/kata.ts";
import { practiceWorkspace } from "../support/practice-workspace.ts";
import { codeIn, expectAccessible, press, replaceCode, sees, serveIn, visit } from "../support/serve.ts";

const shows = (page, text) => until(async () => (await codeIn(page)) === text, `the editor to show ${text}`);

describe.skipIf(lacksProgram("chromium"))("what is typed", () => {
  const workspace = practiceWorkspace({ "solutions/double/mine.ts": "// first\r\n" });
  const holds = (text) => until(() => readFileSync(workspace.own(), "utf8") === text, `the file to hold ${text}`);
  const copies = () =>
    readdirSync(workspace.own("conflicts"))
      .map((name) => readFileSync(join(workspace.own("conflicts"), name), "utf8"))
      .sort();

  it("survives an outside edit, a second tab, a reload and a change of language", async () => {
    const { page, context, faults } = await visit(await serveIn(workspace), "/problems/double");
    await replaceCode(page, "// line ends\n// stay");
    await holds("// line ends\r\n// stay");
    writeFileSync(workspace.own(), "// outside");
    await shows(page, "// outside");

    const second = await context.newPage();
    await second.goto(page.url());
    await replaceCode(second, "// second tab");
    await shows(page, "// second tab");
    await second.close();

    await replaceCode(page, "// before a reload");
    await page.reload();
    await shows(page, "// before a reload");
    await holds("// before a reload");

    await replaceCode(page, "// before a change");
    await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
    await until(async () => (await codeIn(page)).includes("double"));
    await page.getByRole("combobox", { name: "Language" }).selectOption("typescript");
    await shows(page, "// before a change");

    await replaceCode(page, "// before leaving");
    await press(page, "Progress", "link");
    await holds("// before leaving");
    expect(faults).toEqual([]);
  });

  it("survives a stopped server, and keeps both sides of a conflict", async () => {
    let server = await serveIn(workspace);
    const { page, context, faults } = await visit(server, "/problems/double");
    const whileStopped = async (typed, outside) => {
      await server.stop("SIGKILL");
      await sees(page, "The server has stopped");
      await replaceCode(page, typed);
      await sees(page, "Not saved");
      if (outside) writeFileSync(workspace.own(), outside);
      server = await serveIn(workspace, { port: server.url.port });
      await context.request.get(server.address);
    };
    await codeIn(page);
    await whileStopped("// offline");
    await holds("// offline");

    await whileStopped("// mine 1", "// theirs 1");
    await sees(page, "was changed elsewhere");
    await page.reload();
    await sees(page, "was changed elsewhere");
    await expectAccessible(page);
    await holds("// theirs 1");
    await press(page, "Keep mine");
    await holds("// mine 1");
    expect(copies()).toEqual(["// theirs 1"]);

    await whileStopped("// mine 2", "// theirs 2");
    await press(page, "Use the other");
    await shows(page, "// theirs 2");
    expect(copies()).toEqual(["// mine 2", "// theirs 1"]);
    expect(faults).toEqual([]);
  });
});
