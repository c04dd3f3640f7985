import { expect, test } from "vitest";
import { withParser } from "../parser.ts";
import { adapt } from "./adapt.ts";

const adapted = (text, mode) => withParser("java", (parse) => adapt(text, parse, mode));

test("every line keeps its number, whatever is moved, dropped or wrapped", async () => {
  const lines = [
    "package a.b;",
    "int field; int f() {",
    "  return 1;",
    "}",
    "import java.time.*;",
    "int f() { return 2; }",
  ];
  const { text, classes } = await adapted(lines.join("\n"), "function");
  expect(classes).toEqual(["a.b.Solution"]);
  expect(text.split("\n")[0]).toMatch(/^package a\.b;.*import java\.time\.\*;$/);
  expect(text.split("\n")[5]).toContain("return 2;");
  expect(text).not.toContain("return 1;");
});

test("overloads all stay", async () => {
  const overloads = [
    "void f(int a) {}",
    "void f(int a[]) {}",
    "<T> void f(T a) {}",
    "<T extends Number> void f(T a) {}",
  ];
  expect((await adapted(`class A { ${overloads.join(" ")} }`, "function")).text).toContain(overloads.join(" "));
});

test("comments, strings and annotations declare nothing", async () => {
  const source = `/* public class X { */ @Tag({A.class}) public class A { String s = "} class Y { System.exit(0)"; char c = '}'; }`;
  expect(await adapted(source, "program")).toEqual({
    fileName: "A.java",
    classes: ["A"],
    text: expect.stringContaining(source),
  });
});
