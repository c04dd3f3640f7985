import { type Argument, readArgument, SEPARATOR } from "./argument.ts";
import { type Scanner, scan } from "./literal.ts";

export interface PastedCall {
  name: string;
  values: Argument[];
}

/** One input as people paste it, before it is held against a task. */
export interface InputParts {
  calls: PastedCall[];
  /** The values outside any call. */
  loose: Argument[];
  /** From where it could not be read. Empty if all could. */
  rest: string;
}

const HEADING = /[*#]* *(Example|Case) ?\d+[:.*]*/iy;
const INPUT_LABEL = /\**(Sample )?Input\b(?! *=)[:*]*/iy;
const OUTPUT_LABEL = /(\/|->|=>|→)? *\**(Sample )?(Output|Expected|Explanation)\b(?! *=)/iy;
/** What follows a call in a test or a comment. */
const REMARK = /(===?|->|=>|→|#|\/\/).*/y;
/** Such as `twoSum(`, `new Cache(` and `Solution().twoSum(`. */
const CALL_START = /(new +)?([A-Za-z_$][\w$]*(\(\))?\.){0,4}[A-Za-z_$][\w$]* *\(/y;

function readArguments(scanner: Scanner, isEnd: () => boolean): Argument[] {
  const values: Argument[] = [];
  while (!isEnd()) {
    const next = readArgument(scanner, true);
    if (!next) break;
    values.push(next);
    scan(scanner, SEPARATOR);
  }
  return values;
}

/** Of `print(twoSum(...))`, the innermost call. */
function readCall(scanner: Scanner): PastedCall | undefined {
  const start = scanner.at;
  const names: string[] = [];
  for (let opened = scan(scanner, CALL_START); opened; opened = scan(scanner, CALL_START))
    names.push(opened.slice(0, -1).trim().split(/[ .]/).at(-1) as string);
  const name = names.at(-1);
  const values = readArguments(scanner, () => name === undefined);
  if (name !== undefined && names.every(() => scan(scanner, /\)/y))) return { name, values };
  scanner.at = start;
  return undefined;
}

/** `isParam` keeps a param that is named `input` or `expected` from being taken for a label. */
export function readInputParts(scanner: Scanner, isParam: (name: string) => boolean): InputParts {
  const skipLabel = (pattern: RegExp): boolean => {
    const start = scanner.at;
    const label = scan(scanner, pattern);
    if (label && !isParam(label.replace(/:$/, ""))) return true;
    scanner.at = start;
    return false;
  };
  const isAtOutput = (): boolean => {
    if (skipLabel(OUTPUT_LABEL)) scanner.at = scanner.text.length;
    return scanner.at === scanner.text.length;
  };
  scan(scanner, HEADING);
  skipLabel(INPUT_LABEL);
  const calls: PastedCall[] = [];
  for (let call = readCall(scanner); call; call = readCall(scanner)) {
    calls.push(call);
    scan(scanner, /[,;]? *(where\b)?/y);
    scan(scanner, REMARK);
  }
  const loose = readArguments(scanner, isAtOutput);
  return { calls, loose, rest: scanner.text.slice(scanner.at).trim() };
}
