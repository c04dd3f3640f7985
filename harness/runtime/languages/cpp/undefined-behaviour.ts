import { constants } from "node:os";
import type { Fault } from "../../../problem/model/verdict.ts";
import { UNDEFINED_BEHAVIOUR } from "../crash-words.ts";
import type { SourceFile } from "../language.ts";
import { firstOwnLine } from "../native/build-result.ts";

/** Puts the reports of the sanitizers and of the library's assertions in plain words. */

/** `index` and `address` are the kinds that working code can set off, and `isHarmless` may excuse. */
type Kind = "index" | "address" | "negation";
type Wording = [report: RegExp, words: string, kind?: Kind];

const OUTSIDE = "an index is out of range";
const FREED = "the memory was already freed, as after `delete`, or after a vector grew or was erased from";
const NULL_POINTER = "a null pointer is used";

const OF_SANITIZERS: Wording[] = [
  [
    /error: signed integer overflow: (.+) cannot be represented in type '(.+?)'/,
    "signed overflow: $1 does not fit in $2",
  ],
  [
    /error: negation of (\S+) cannot be represented in type '(.+?)'/,
    "signed overflow: -($1) does not fit in $2",
    "negation",
  ],
  [
    /error: division of (\S+) by -1 cannot be represented in type '(.+?)'/,
    "signed overflow: $1 / -1 does not fit in $2",
  ],
  [/error: division by zero/, "a division by zero"],
  [/error: shift exponent (\S+) is too large for (\d+)-bit/, "a $2-bit number is shifted by $1 places"],
  [/error: shift exponent (\S+) is negative/, "a number is shifted by $1 places"],
  [/error: index (\S+) out of bounds for type '(.+?)'/, "the index $1 is out of range for $2", "address"],
  [/error: reference binding to null pointer/, `${NULL_POINTER}, or an item of an empty container`, "address"],
  [/error: .* null pointer/, NULL_POINTER],
  [/error: passing zero to (?:__builtin_)?(c[lt]z)/, "__builtin_$1 or __lg is given zero"],
  [/error: execution reached the end of a value-returning function/, "the function ends without returning its value"],
  [/AddressSanitizer: container-overflow/, `${OUTSIDE}: it is past the container's last item`, "index"],
  [
    /AddressSanitizer: (?:heap-buffer-overflow|use-after-poison)/,
    `${OUTSIDE}, or an iterator or pointer is past the end of its data`,
  ],
  [/AddressSanitizer: (?:dynamic-)?stack-buffer-(?:over|under)flow/, `${OUTSIDE} of a local array or string`],
  [/AddressSanitizer: global-buffer-overflow/, `${OUTSIDE} of a global array`],
  [/AddressSanitizer: heap-use-after-free/, FREED],
  [
    /AddressSanitizer: stack-use-after-(?:scope|return)/,
    "a pointer or reference to a local variable is used after its end",
  ],
  [/AddressSanitizer: attempting double-free/, "the same memory is freed twice"],
  [/AddressSanitizer: attempting free on address which was not/, "memory is freed that did not come from `new`"],
  [/AddressSanitizer: negative-size-param/, "a range ends before it begins"],
  [
    /AddressSanitizer: (?:SEGV|BUS) on unknown address/,
    "a bad memory access, through a pointer that was never set or an index far out of range",
  ],
];

/** libstdc++ names the function in its message. libc++ only traps, and there the stack does. */
const ASSERTED =
  /include[\\/]c\+\+.*?:\d+: (.*): Assertion '.*' failed|AddressSanitizer: (?:ILL|TRAP)[\s\S]*?#\d+ \S+ in (.*std::__1::.*)/;
const OF_FUNCTIONS: Wording[] = [
  [/(\w+)::operator ?\[\]/, `${OUTSIDE} of a $1`, "index"],
  [/(\w+)::(back|front|top|pop|pop_back|pop_front)(?:\[abi:\w+\])?\(/, "$2() of an empty $1", "address"],
  [/(?:optional|_Optional\w+|unique_ptr|shared_ptr\w*)::/, "an empty optional or smart pointer is used"],
];
const TRAPS: number[] = [constants.signals.SIGILL, constants.signals.SIGTRAP];
const TRAPPED: Wording = [
  /^/,
  "signed overflow, an index out of range, a null pointer, a division by zero, too long a shift, or a missing `return`",
  "address",
];

/** `a<b<c>>::d` without what is in the brackets, so that the name before them can be read. */
function withoutArguments(name: string): string {
  const shorter = name.replace(/(\w)<[^<>]*>/g, "$1");
  return shorter === name ? name : withoutArguments(shorter);
}

function wordingOf(said: string): { words: string; kind: Kind | undefined } | undefined {
  const [, asserted, trapped] = ASSERTED.exec(said) ?? [];
  const name = (asserted ?? trapped)?.replace(/ \[with .*/, "");
  const signal = Number(/\nkata-crash: signal (\d+)/.exec(said)?.[1]);
  const [text, wordings] =
    name === undefined
      ? [said, TRAPS.includes(signal) ? [TRAPPED] : OF_SANITIZERS]
      : [withoutArguments(name), OF_FUNCTIONS];
  for (const [report, words, kind] of wordings) {
    const found = report.exec(text)?.[0];
    if (found !== undefined) return { words: found.replace(report, words).replace(/\bbasic_/, ""), kind };
  }
  return undefined;
}

const TAKES_ADDRESS = /(?:^|[(,=?:]|\breturn)\s*&[\s(*]*\w[\w.>-]*\s*(?:\[|\.(?:front|back|begin|end)\()/;

/** Idioms that break the letter of the rules, work everywhere, and pass on LeetCode. */
function isHarmless(kind: Kind | undefined, line: string, text: string): boolean {
  if (kind === "negation") return /abs\s*\(/.test(line);
  if (kind === undefined) return false;
  // `sort(&a[0], &a[n])` reads nothing past the end.
  if (TAKES_ADDRESS.test(line)) return true;
  // Room that `reserve` made is used as if `resize` had.
  const reserved = [...text.matchAll(/(\w+)(?:\[[^\]]*\])?\s*(?:\.|->)\s*reserve\s*\(/g)];
  return kind === "index" && reserved.some(([, name]) => new RegExp(String.raw`\b${name}\s*\[`).test(line));
}

/** Undefined unless it is a known kind of fault, met in a line of the solution's: the driver's own reads do not count. */
export function explainUndefined(said: string, { text }: SourceFile): Fault | undefined {
  const wording = wordingOf(said);
  // Further stacks say where the memory was allocated or freed.
  const line = firstOwnLine(
    said.split(/\n(?:0x\w+ is located|Address 0x|freed by|(?:previously )?allocated by)/)[0] ?? "",
  );
  if (!wording || !line || isHarmless(wording.kind, text.split("\n")[line - 1] ?? "", text)) return undefined;
  const freedAt = wording.words === FREED ? firstOwnLine(/\nfreed by[\s\S]*?\n\n/.exec(said)?.[0] ?? "") : undefined;
  const words = freedAt ? `the memory was already freed, on line ${freedAt}` : wording.words;
  return { verdict: "runtime-error", message: UNDEFINED_BEHAVIOUR + words, line };
}
