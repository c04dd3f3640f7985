import { UserError } from "../../../../problem/model/diagnostic.ts";
import { clip } from "../../../../problem/model/text.ts";
import { type Argument, readArgument, SEPARATOR } from "../../../../problem/spec/pasted/argument.ts";
import { scan, type Written } from "../../../../problem/spec/pasted/literal.ts";
import type { ExampleText } from "../page/page.ts";

export interface Example {
  /** Its place among the paste's examples, from 1. */
  number: number;
  inputs: Argument[];
  /** Undefined where the output is given in words. */
  output: Written | undefined;
  outputText: string;
  /** What a param holds afterwards, as in `Output: 2, nums = [1,2,_]`. */
  changed?: Argument | undefined;
  explanation: string;
}

function readInputs(text: string, number: number): Argument[] {
  const scanner = { text, at: 0 };
  const inputs: Argument[] = [];
  for (let next = readArgument(scanner); next; next = readArgument(scanner)) {
    inputs.push(next);
    scan(scanner, SEPARATOR);
  }
  const rest = text.slice(scanner.at).trim();
  if (inputs.length > 0 && !rest) return inputs;
  throw new UserError({
    message: `cannot read the input of example ${number}${rest && ` at \`${clip(rest.replace(/\s+/g, " "), 40)}\``}`,
    help: 'write it as `Input: nums = [2,7], word = "ab"`, with every bracket and quote closed',
  });
}

export function readExample({ input, output: outputText, explanation }: ExampleText, index: number): Example {
  const number = index + 1;
  const inputs = readInputs(input, number);
  const scanner = { text: outputText, at: 0 };
  const inWords = scan(scanner, /Return(?= \d)/iy);
  const first = readArgument(scanner);
  if (inWords) scan(scanner, /[^[\n]*/y);
  const changed = inWords || scan(scanner, /,? *(and )?(?=\w+ *= *\[)/y)?.length ? readArgument(scanner) : undefined;
  const rest = first ? outputText.slice(scanner.at).replace(/^[.,\s]+/, "") : "";
  // `1 -> 2` and `3 4` start with a value, but are not that value.
  const isCut = first !== undefined && /^ *(->|[/:]|-?\d|, *[-\d["])/.test(outputText.slice(scanner.at));
  return {
    number,
    inputs,
    output: isCut ? undefined : first?.value,
    outputText: outputText.split("\n")[0] ?? "",
    changed,
    explanation: [rest, explanation]
      .filter(Boolean)
      .join("\n")
      .replace(/\n{2,}/g, "\n"),
  };
}

export function outputOf({ output, outputText, number }: Example): Written {
  if (output !== undefined) return output;
  throw new UserError({
    message: `cannot read the output of example ${number}: \`${clip(outputText, 40)}\``,
    help: 'write the value that is returned, such as `Output: [0,1]` or `Output: "ab"`',
  });
}
