import { basename } from "node:path";
import type { MutationScore, Survivor } from "../../features/author/mutants/score-mutants.ts";
import { shortPath } from "../../problem/model/path.ts";
import { clip, formatCount, indented, plural, printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import type { Paint } from "./paint.ts";

function survivorLines({ line, change, result }: Survivor, paint: Paint): string[] {
  const { call, stdin } = result?.failure ?? {};
  const input = printableLine(clip(call ?? stdin ?? "", 200));
  const found = result ? [`  ${paint.red(verdictWords(result.verdict))} on ${input}`] : [];
  return [`line ${line}: ${printableLine(change)}`, ...found];
}

export function mutationLines(mutation: MutationScore, paint: Paint): string[] {
  const { file, possible, tried, uncompiled, caught, survivors, equivalent, score, saved } = mutation;
  // Rounded down, so that 100% means all.
  const share = score === null ? "none" : `${Math.floor(1000 * score) / 10}%`;
  const asides = [
    ...(tried < possible ? [`${tried} drawn from ${formatCount(possible)}`] : []),
    ...(uncompiled > 0 ? [`${uncompiled} did not compile`] : []),
  ];
  const counts = `${caught} of ${plural(caught + survivors.length, "mutant")} of ${printableLine(basename(file))} caught`;
  const section = (heading: string, mutants: Survivor[]): string[] =>
    mutants.length === 0 ? [] : [heading, ...indented(mutants.flatMap((mutant) => survivorLines(mutant, paint)))];
  const isSearched = survivors.some(({ result }) => result);
  return [
    `mutation score ${paint.bold(share)}: ${counts}${asides.length > 0 ? ` (${asides.join(", ")})` : ""}`,
    ...section(isSearched ? "survived:" : "survived, in a problem that has no further inputs to search:", survivors),
    ...section("probably equivalent, since the search found no input that they fail:", equivalent).map(paint.dim),
    ...saved.map((path) => `saved ${printableLine(shortPath(path))}`),
    ...(isSearched && saved.length === 0 ? [paint.dim("--save stores these inputs as cases")] : []),
  ];
}
