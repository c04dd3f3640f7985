import { expect, test } from "vitest";
import { languageOf } from "../harness/runtime/languages/registry.ts";
import { judgeFor, lacksLanguage } from "./support/kata.ts";
import { markedLine, only, outcomeOf } from "./support/written-case.ts";

/** Go, Rust and C# files as they lie in people's repositories. Each has many such traits, since each costs a compile. */

const PROBLEMS = {
  "problems/total.yaml": `
function: totalOfList
params: { head: { type: linked-list, items: int }, at: int }
returns: int
`,
  "problems/purse.yaml": `
class: Purse
methods:
  take: { params: { n: int }, returns: int }
  put: { params: { n: int } }
calls: 1..9
mayThrow: [take, put]
examples:
  - input: { calls: [[Purse], [take, 1], [put, -1], [put, 3], [take, 1]] }
    output: [null, { $kata: an exception }, { $kata: an exception }, null, 2]
`,
  "problems/ring.yaml":
    "function: f\nparams: { head: { type: linked-list, cycle: pos }, pos: { type: int, hidden: true } }\nreturns: int",
};

/** Each sums the list and its item at `at`, and would add one more for each earlier case if state were kept. */
const SAVED = {
  "mine.go": `//go:build ignore

package _0001_total

import (
	"fmt"
	"math"
	"testing"

	"example.com/me/structures"
)

type ListNode = structures.ListNode

var calls [2]int

func init() { calls[1]++ }

func totalOfList(head *ListNode, at int) int { return 0 }

func totalOfList(head *structures.ListNode, at int) (total int) {
	list := struct{ items []int }{}
	for ; head != nil; head = head.Next {
		list.items = append(list.items, head.Val)
	}
	for i := range len(list.items) {
		total += max(list.items[i], slices.Min(list.items))
	}
	calls[0]++
	return total + calls[0] - calls[1] + list.items[at] // FAILS HERE
}

func TestTotal(t *testing.T) { elsewhere(t) }

func main() { fmt.Println(math.Pi, elsewhere()) }
`,
  "mine.rs": `#![feature(test)]
use crate::util::linked_list::{to_list, ListNode};
use std::collections::VecDeque;
use std::collections::VecDeque;

pub struct Solution {}

thread_local!(static CALLS: RefCell<i32> = RefCell::new(0));

impl Solution {
    /// A first try.
    pub fn total_of_list(head: Option<Box<ListNode>>, at: i32) -> i32 { 0 }
}

impl super::Solution {
    pub fn total_of_list(head: &Option<Box<crate::util::ListNode>>, at: usize) -> i64 {
        let items: VecDeque<i32> = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect();
        (items.iter().sum::<i32>() + CALLS.with(|calls| calls.replace(1)) + items[at]) as i64 // FAILS HERE
    }
}

fn main() { elsewhere!(); }

#[cfg(test)]
mod tests {
    fn total_of_list(a: i32, b: i32) { elsewhere() }
}

/**
 * A comment that ends the template.
 */`,
  "mine.cs": `using Mine.Common;
using NUnit.Framework;

namespace Mine.Easy;

public class ListNode {
    public int Val { get; set; }
    public ListNode Next { get; set; }
    public ListNode(int x) { Val = x; }
}

[TestFixture]
public class _001_Total {
    static int calls;

    public int TotalOfList(ListNode head, int at) => 0;

    public int TotalOfList(ListNode head, int at) {
        var list = new List<int>();
        for (; head != null; head = head.Next) list.Add(head.Val);
        int[] items = list.ToArray();
        int total = items[0] + items.Skip(1).Sum() + calls++;
        return total + items[at]; // FAILS HERE
    }

    [Test]
    public void Works() { Assert.Pass(); }

    static void Main() { Elsewhere.Print(); }
}
`,
};

const judge = await judgeFor("total", PROBLEMS);
const summing = (...places) => only(judge, ...places.map((at) => [{ head: [1, 2, 3], at }, 7 + at]));

for (const [name, language] of [
  ["mine.go", "go"],
  ["mine.rs", "rust"],
  ["mine.cs", "csharp"],
]) {
  const isMissing = await lacksLanguage(language);

  test.skipIf(isMissing)(`${name} is accepted as it was saved, and its error has its own line`, async () => {
    const result = await judge(name, SAVED[name], summing(0, 1, 2));
    expect([outcomeOf(result), result.notes.filter((note) => note.startsWith("judged"))]).toEqual(["accepted", []]);
    const { verdict, failure } = await judge(name, SAVED[name], summing(0, 3));
    expect([verdict, failure.line]).toEqual(["runtime-error", markedLine(SAVED[name])]);
  });
}

for (const [name, language, source, message] of [
  [
    "mine.go",
    "go",
    "func totalOfList(head *ListNode) int { return 0 }",
    /takes 1 parameter, but the problem passes 2: head, at/,
  ],
  [
    "mine.go",
    "go",
    "func totalOfList(head *ListNode, at int) int {\n\tif at > 0 {\n\treturn 0\n}\n",
    /^mine\.go:\d: syntax error.*EOF/,
  ],
  [
    "mine.go",
    "go",
    'import "example.com/trees"\nfunc totalOfList(head *ListNode, at int) int { return trees.Sum() }',
    /only Go's standard library.*example.com\/trees/,
  ],
  [
    "mine.rs",
    "rust",
    "fn total_of_list(head: std::fs::File, at: i32) -> i32 { 0 }",
    /this would do:\npub fn total_of_list\(head: Option<Box<ListNode>>/,
  ],
  ["mine.rs", "rust", "fn total_of_list(head: Vec<i32>, at: i32) -> i32 { if at > 0 { 0 }", /unclosed delimiter/],
]) {
  test.skipIf(await lacksLanguage(language))(`${name} is told what is wrong: ${message}`, async () => {
    const { verdict, failure } = await judge(name, source, summing(0));
    expect([verdict, failure.message]).toEqual(["compile-error", expect.stringMatching(message)]);
    expect(failure.message).not.toMatch(/kata/i);
  });
}

const PURSES = {
  "mine.go": `type Purse int
func (p *Purse) Take(n int) int { if int(*p) < n { panic("empty") }; *p -= Purse(n); return int(*p) }
func (p *Purse) Put(n int) error { if n < 0 { return errors.New("negative") }; *p += Purse(n); return nil }`,
  "mine.rs": `#[derive(Default)] struct Purse { held: u32 }
impl Purse {
  fn take(&mut self, n: u32) -> u32 { self.held = self.held.checked_sub(n).unwrap(); self.held }
  fn put(&mut self, n: i32) -> Result<(), std::num::TryFromIntError> { Ok(self.held += u32::try_from(n)?) }
}`,
  "mine.cs":
    "class Purse { uint held; public uint Take(uint n) => held = checked(held - n); public void Put(int n) => held += checked((uint)n); }",
};

for (const [name, source] of Object.entries(PURSES)) {
  test.skipIf(await lacksLanguage(languageOf(name).id))(
    `${name} goes on after an error that the case expects`,
    async () => {
      expect(outcomeOf(await (await judgeFor("purse", PROBLEMS))(name, source))).toBe("accepted");
    },
  );
}

test("Rust is skipped where a list may have a cycle, with the reason", async () => {
  const ring = await judgeFor("ring", PROBLEMS);
  const result = await ring("mine.rs", "impl Solution {}", only(ring, [{ head: [1], pos: 0 }, 1]));
  expect(outcomeOf(result)).toMatch(/^skipped: Rust cannot hold this problem's linked lists with cycles/);
});
