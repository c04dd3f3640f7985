import { describe, expect, test } from "vitest";
import { lacksLanguage } from "./support/kata.ts";
import { addUp, graft, tally } from "./support/saved-shapes.ts";
import { markedLine, outcomeOf } from "./support/written-case.ts";

const BODY = "{ for (var row : rows) for (var item : row) base += item; return base; }";
const SUM_INPUT = `Scanner in = new Scanner(System.in);
  int sum = in.nextInt();
  for (in.nextInt(); in.hasNextInt(); ) sum += in.nextInt();`;

const TEMPLATE = `import java.io.*;
import java.util.*;
import static java.util.stream.Collectors.toList;

class Result {
  public static int addUp(int base, List<List<Integer>> rows) ${BODY}
}

public class Solution {
  private static final Scanner scanner = new Scanner(System.in);

  public static void main(String[] args) throws IOException {
    BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    int base = scanner.nextInt();
    List<List<Integer>> rows = new ArrayList<>();
    for (int left = scanner.nextInt(); left > 0; left--) rows.add(List.of(scanner.nextInt(), scanner.nextInt()));
    out.write(String.valueOf(Result.addUp(base, rows)));
    out.close();
  }
}`;

/** Each is a compile, so each holds several habits. */
const FUNCTIONS = {
  "class Solution, with the implied imports": `class Solution {
    public int addUp(int base, int[][] rows) {
      Map<Pair<Integer, Integer>, BigInteger> seen = new HashMap<>(Map.of(new Pair<>(1, 2), BigInteger.ZERO));
      Function<int[], IntStream> items = Arrays::stream;
      return base + Stream.of(rows).flatMapToInt(items).sum() + seen.get(new Pair<>(1, 2)).intValue();
    }
  }`,
  "HackerRank's template": TEMPLATE,
  "a package, a public class of another name, snake_case, long and boxed types": `// class Old {
    package leet.code;
    import javafx.util.Pair;
    public final class Problem42 {
      private Problem42() {}
      private long add_up(Long base, ArrayList<Integer[]> rows) ${BODY}
      public static void main(String[] args) { System.out.println("demo }"); }
    }`,
  "no class, another name and a helper": `import java.util.List;
    class Box { int held; }
    public static int solution(int base, int[][] rows) { return new Box().held + total(base, rows); }
    private static int total(int base, int[][] rows) ${BODY}`,
  "several attempts, of which the last counts": `public class Solution { int addUp(int base, int[][] rows) { return -1; } }
    import java.time.Duration;
    public class Other {}
    public class Solution {
      int addUp(int first, int[][] second) { return -2; }
      int addUp(int base) { return Duration.ZERO.getNano(); }
      @SuppressWarnings({"unused"}) int addUp(int base, int[][] rows) ${BODY}
    }`,
  "an inner class, in a package named java": `package java.arrays;
    public class Outer { class Solution { int addUp(int base, int[][] rows) ${BODY} } }`,
};

const PROGRAMS = {
  "a thread with a large stack, in a package": `package contest;
    public class Main implements Runnable {
      public static void main(String[] args) { new Thread(null, new Main(), "", 1 << 26).start(); }
      public void run() { ${SUM_INPUT} try (PrintWriter out = new PrintWriter(System.out)) { out.println(sum); } }
    }`,
  "raw descriptors": `class Fast { public static void main(String... args) throws IOException {
      ${SUM_INPUT} new FileOutputStream(FileDescriptor.out).write(("" + sum).getBytes());
    } }`,
};

describe.skipIf(await lacksLanguage("java")).concurrent("Java", () => {
  test.for(Object.keys(FUNCTIONS))("is called when it is saved as: %s", async (shape) => {
    const result = await addUp("1. Add up.java", FUNCTIONS[shape]);
    expect([outcomeOf(result), result.mode]).toEqual(["accepted", "function"]);
  });

  test.for(Object.keys(PROGRAMS))("is run, warm and for real, when it is saved as: %s", async (shape) => {
    const result = await addUp("mine.java", PROGRAMS[shape], { show: true });
    expect([outcomeOf(result), result.mode, result.shown.actual]).toEqual(["accepted", "program", 15]);
  });

  test("of a function and a main that disagree, the report says which was judged", async () => {
    const source = TEMPLATE.replace("return base;", "return base + 1;").replace("addUp(base, rows)", "$& - 1");
    expect(outcomeOf(await addUp("mine.java", source))).toMatch(/^wrong-answer.*calling the function.*--as program/);
    expect(outcomeOf(await addUp("mine.java", source, { mode: "program" }))).toBe("accepted");
  });

  test.for([
    ["int addUp(int[][] rows) { return 0; }", "addUp takes 1 parameter, but the problem passes 2: base, rows"],
    [
      "int addUp(int base, int[] rows) { return 0; }",
      "addUp takes rows as int[], but the problem passes a value of type list of list of int",
    ],
  ])("a wrong signature is said plainly: %s", async ([source, message]) => {
    expect(outcomeOf(await addUp("mine.java", source))).toBe(`compile-error: ${message}`);
  });

  test("a compile error quotes the user's own file, not what was added to it", async () => {
    const { failure } = await addUp("Queen's.java", "int addUp(int base, int[][] rows) { return sum; }");
    expect(failure.message).toMatch(/^Queen's\.java:1: cannot find symbol\n +int addUp\(.*\n +symbol: +variable sum/);
  });

  test("an error inside the JDK has the user's line", async () => {
    const source =
      "package a;\npublic class B {\n  int addUp(int base, int[][] rows) {\n    return new ArrayList<Integer>().get(0); // FAILS HERE\n  }\n}";
    const { failure } = await addUp("mine.java", source);
    expect([failure.message, failure.line]).toEqual([expect.stringMatching(/^IndexOutOfBounds/), markedLine(source)]);
  });

  test("node classes are supplied unless the file has its own", async () => {
    const source = `import common.TreeNode;
      class Solution {
        class ListNode { private long val; private ListNode next; ListNode(long x) { val = x; } }
        TreeNode graft(ListNode head) { return head == null ? null : new TreeNode((int) head.val, null, graft(head.next)); }
      }`;
    expect(outcomeOf(await graft("mine.java", source))).toBe("accepted");
  });

  test("a class may have another name, and use helper files from its folder and below", async () => {
    const beside = {
      "_Cell.java": "public class Cell { static int held; }",
      "tools/Sums.java": "package tools;\npublic class Sums { public static int of(int a, int b) { return a + b; } }",
      "Math.java": "class Solution { this does not compile }",
      "Mine.java": "another solution, which is no helper",
    };
    const source = `import tools.Sums;
      class Mine { void add(int x) { Cell.held = Sums.of(Cell.held, Math.abs(x)); } int total_so_far() { return Cell.held; } }`;
    expect(outcomeOf(await tally("second.java", source, { beside }))).toBe("accepted");
  });
});
