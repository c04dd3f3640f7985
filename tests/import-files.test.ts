import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { importProblems } from "../harness/features/import/import-problems.ts";
import { dataFiles, filesIn, importFrom, printing, refusalOf, sourceWith } from "./support/import-support.ts";
import { folderWith } from "./support/kata.ts";

const PAIR = { "1.in": "1\n", "1.out": "2\n" };
const link = (target) => [Buffer.from(target), { os: 3, attrs: (0o120777 << 16) >>> 0 }];

function zipWith(files, tamper = () => {}) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    Array.isArray(content) ? content : Buffer.from(content),
  ]);
  const zip = Buffer.from(zipSync(Object.fromEntries(entries)));
  tamper(zip);
  return join(folderWith({ "packed.zip": zip }), "packed.zip");
}

/** Changes a field of every entry in the zip's directory. */
const setField = (offset, value) => (zip) => {
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1))
    zip.writeUInt32LE(value, at + offset);
};
const declareSize = (bytes) => setField(24, bytes);

describe("a folder of tests", () => {
  it("is imported with its samples as examples, and judges", async () => {
    const { problem, notes, openJudge } = await importFrom(
      sourceWith(
        {
          "test/sample-1.in": "1\r\n",
          "test/sample-1.out": "2",
          "test/big.in": "5",
          "test/big.out": "10",
          "test/alone.in": "",
        },
        "Two Times",
      ),
    );
    expect(problem).toMatchObject({ id: "two-times", examples: [{ input: { stdin: "1\n" }, output: "2" }] });
    expect(notes).toContain("for want of an answer: test/alone.in");
    const judge = await openJudge();
    expect((await judge("right.js", printing("2 * n"))).verdict).toBe("accepted");
    expect((await judge("wrong.js", printing("n + 1"))).failure.case).toBe("test/big");
  });

  it("takes the .ans where there is also an .out", async () => {
    const { root } = await importFrom(sourceWith({ ...PAIR, "1.ans": "3\n" }));
    expect(String(filesIn(root)["cases/task/1.ans"])).toBe("3\n");
  });

  it("may be HackerRank's, zipped", async () => {
    const { root } = await importFrom(
      zipWith({ "input/input00.txt": "1", "output/output00.txt": "2", "__MACOSX/x.in": "" }),
    );
    expect(filesIn(join(root, "cases"))).toEqual({
      "packed/input00.in": Buffer.from("1"),
      "packed/input00.ans": Buffer.from("2"),
    });
  });

  it.each([
    "",
    "\n",
    "  a\n b\n\n\n",
    "a \n",
    "01",
    "null",
    "\t# é\u0085\u2028\u001b[0m: \r\n",
    "\ufeffa",
    "a\n \n",
    "---\n...\n",
  ])("keeps the sample %j exactly", async (text) => {
    const source = sourceWith({
      "problem.yaml": "validator_flags: space_change_sensitive",
      ...dataFiles({ "sample/1": [text, text] }),
    });
    expect((await importFrom(source)).problem.examples).toMatchObject([{ input: { stdin: text }, output: text }]);
  });

  it("follows links that stay inside, even those that a checkout has turned into text", async () => {
    const source = sourceWith({ ...PAIR, "b/2.in": "../1.in", "b/2.out": "../1.out", "3.out": "2\n" });
    symlinkSync("1.in", join(source, "3.in"));
    const files = filesIn(join((await importFrom(source)).root, "cases", "task"));
    expect(["b/2.in", "b/2.ans", "3.in"].map((name) => String(files[name]))).toEqual(["1\n", "2\n", "1\n"]);
  });

  it.each([
    ["outside", () => join(folderWith({ private: "" }), "private")],
    ["to itself", () => "."],
    ["nowhere", () => "absent"],
  ])("is refused for a link that leads %s", async (_, target) => {
    const source = sourceWith(PAIR);
    symlinkSync(target(), join(source, "2.in"));
    expect(await refusalOf(source)).toContain("the link 2.in");
  });

  it.each([
    ["no .in files", { "notes.txt": "" }],
    ["none of its inputs has an answer", { "1.in": "" }],
    ["further in: a and b", { "a/problem.yaml": "", "a/1.in": "", "a/1.ans": "", "b/canonical-data.json": "" }],
    ["further in: a", { ...PAIR, "a/problem.yaml": "" }],
    ["interactive", { ...PAIR, "interactor.cpp": "" }],
    ["Git LFS pointer", { ...PAIR, "1.in": "version https://git-lfs.example/spec/v1\noid sha256:0\n" }],
    ["the link 1.in", { ...PAIR, "1.in": "../gone/1.in" }],
    ["folders deep", { "a/b/c/d/e/f/g/1.in": "", "a/b/c/d/e/f/g/1.out": "" }],
  ])("is refused by name: %s", async (words, files) => {
    expect(await refusalOf(sourceWith(files))).toContain(words);
  });
});

describe("a zip", () => {
  it("is named after the folder in it, and its links become copies", async () => {
    const { root } = await importFrom(
      zipWith({ "inner/a/1.in": "1\n", "inner/a/1.out": link("1.in"), "inner/b": link("a") }),
    );
    expect(String(filesIn(root)["cases/inner/b/1.ans"])).toBe("1\n");
  });

  it("is searched for its one package, whose unused parts may link anywhere", async () => {
    const { ids } = await importFrom(
      zipWith({
        "readme.txt": "",
        "round/twice/data/secret/1.in": "1\n",
        "round/twice/data/secret/1.ans": "2\n",
        "round/twice/input_validators/common.h": link("../../../../common.h"),
      }),
    );
    expect(ids).toEqual(["twice"]);
  });

  it.each([
    ["the link data/secret/more", { ...dataFiles({ "secret/1": ["1", "2"] }), "data/secret/more": link("../../../x") }],
    ["invalid relative path", { "../2.in": "" }],
    ["invalid relative path", { "a\\..\\..\\2.in": "" }],
    ["absolute path", { "/2.in": "" }],
    ["the link 2.in", { "2.in": link("../private") }],
    ["the link 2.in", { "2.in": link("/1.in") }],
    ["the link a/b", { "a/1.in": "", "a/b": link(".") }],
    ["twice", { "./1.in": "" }],
    ["1.in expands to more than 64 MB", {}, declareSize(65 << 20)],
    [
      "expands to more than 1 GB",
      Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`${n}.txt`, "x"])),
      declareSize(60 << 20),
    ],
    ["too many bytes", { "1.in": "0".repeat(100_000) }, declareSize(2)],
    ["damaged", {}, setField(16, 1)],
    ["not a sound zip", {}, (zip) => zip.fill(0)],
    ["more than 50,000 files", {}, (zip) => zip.writeUInt16LE(50_001, zip.length - 12)],
  ])("is refused by name: %s", async (words, files, tamper) => {
    expect(await refusalOf(zipWith({ ...PAIR, ...files }, tamper))).toContain(words);
  });
});

describe("the workspace", () => {
  const source = () => sourceWith({ ...dataFiles({ "secret/1": ["1", "2"] }), "submissions/accepted/a.js": "" });

  it.each(["problems/Task.yml", "problems/task.ts", "cases/task/old.json", "solutions/task/accepted-a.js", "problems"])(
    "is left as it was when %s is in the way",
    async (path) => {
      const root = folderWith({ [path]: "mine" });
      const before = readdirSync(root, { recursive: true });
      await expect(importProblems({ root }, source())).rejects.toMatchObject({ name: "UserError" });
      expect(readdirSync(root, { recursive: true })).toEqual(before);
      expect(String(filesIn(root)[path])).toBe("mine");
    },
  );

  it("hears when a bundled problem is hidden, and can choose another id", async () => {
    const workspace = { root: folderWith() };
    const notesAs = async (id) => (await importProblems(workspace, source(), id))[0].notes.join();
    expect(await notesAs("queens_attack")).toContain("takes the place of kata's own");
    expect(await notesAs("another")).not.toContain("takes the place");
    await expect(notesAs("../outside")).rejects.toThrow("cannot be a problem's id");
  });
});
