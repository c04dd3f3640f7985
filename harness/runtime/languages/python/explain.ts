import type { Fault } from "../../../problem/model/verdict.ts";
import { STACK_OVERFLOW } from "../crash-words.ts";
import type { Crash, LaunchRequest, SourceFile } from "../language.ts";
import { reportedError } from "../reported-error.ts";

const PYTHON_2_ERRORS = [
  /Missing parentheses in call to|leading zeros in decimal integer|Did you mean "print\(/,
  /name '(xrange|raw_input|unicode|unichr|basestring|long|cmp|execfile)' is not defined/,
  /'(range|map|filter|zip|dict_keys|dict_values|dict_items)' object (has no attribute '(remove|append|pop|sort|reverse|extend|insert)'|is not subscriptable|does(n't| not) support item)/,
  /object of type '(map|filter|zip)' has no len|unsupported operand type.*'(range|dict_keys|dict_items)'|concatenate list \(not "range"\)/,
  /has no attribute '(iteritems|iterkeys|itervalues|has_key|maxint|izip|imap|ifilter|izip_longest)'/,
  /module 'string' has no attribute '(letters|lowercase|uppercase|maketrans)'|import name '(izip|imap|ifilter|maxint)/,
  /No module named '(Queue|StringIO|cStringIO|cPickle|sets|__builtin__)'|keyword argument 'cmp'|'cmp' is an invalid keyword/,
];
const PYTHON_2_SYNTAX =
  /(^|:)\s*(print|exec) +[\w">]|<>|`|\b\d+L\b|\bexcept +[\w.]+ *, *\w+ *:|\braise +\w+ *,|\blambda *\(|\bur"/;

const COMMENT_OR_STRING = /#.*|"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/g;

function looksLikePython2(message: string, line: string): boolean {
  if (PYTHON_2_ERRORS.some((pattern) => pattern.test(message))) return true;
  const code = line.replace(COMMENT_OR_STRING, (match) => (match.startsWith("#") ? "" : '""'));
  return message.includes("SyntaxError") && PYTHON_2_SYNTAX.test(code);
}

const LACKS_SORTED_CONTAINERS =
  /name '(Sorted(List|KeyList|ListWithKey|Dict|Set)|sortedcontainers)' is not defined|No module named 'sortedcontainers'/;

function howToInstall(python: string): string {
  return [
    `LeetCode has the package sortedcontainers, and this Python does not. To install it: ${python} -m pip install sortedcontainers`,
    "If pip refuses, or installs it for your user only, which kata cannot read: install it in a virtual environment, and name that python in KATA_PYTHON",
  ].join("\n");
}

export function explain(crash: Crash, { source, toolchain }: LaunchRequest): Fault | undefined {
  const error = reportedError(crash);
  if (!error) return undefined;
  const { kind, message, line } = error;
  if (kind === "memory") return { verdict: "memory-limit", message, line };
  if (kind === "output") return undefined;
  const verdict = kind === "signature" ? "compile-error" : "runtime-error";
  if (message.startsWith("RecursionError")) return { verdict, message: STACK_OVERFLOW, line };
  if (looksLikePython2(message, source.text.split("\n")[(line ?? 0) - 1] ?? ""))
    return { verdict, message: `${message}\nthis looks like Python 2, and kata runs Python 3`, line };
  if (LACKS_SORTED_CONTAINERS.test(message))
    return { verdict, message: `${message}\n${howToInstall(toolchain.executable)}`, line };
  if (!message.startsWith("ModuleNotFoundError")) return { verdict, message, line };
  const help = "a solution can import what its Python has installed and helper files in its folder";
  return { verdict, message: `${message}: ${help}`, line };
}

/** From the stacks that `faulthandler` writes, innermost frame first. It escapes what is not ASCII in a name. */
export function sampledLines(printed: string, { name }: SourceFile): number[] {
  const isOwn = (file: string): boolean =>
    file === name || (/[^ -~]/.test(name) && file.includes("\\") && !file.includes("/"));
  return printed
    .split(/^Timeout \(/m)
    .slice(1)
    .flatMap((sample) => {
      const frame = [...sample.matchAll(/^ {2}File "(.*)", line (\d+) in /gm)].find(([, file = ""]) => isOwn(file));
      return frame ? [Number(frame[2])] : [];
    });
}
