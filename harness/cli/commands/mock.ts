import { Argument, type Command } from "commander";
import type { MockStep } from "../../features/practice/mock/mock.ts";
import { EXIT, exitWhenPrinted } from "../exit.ts";
import { asMinutes, examples, requestFrom, type SharedFlags, withLanguage, withSharedFlags } from "../flags.ts";
import { type Output, planOutputs, withReporters } from "../outputs.ts";

const STEPS: MockStep[] = ["run", "submit", "next", "end", "debrief"];

export function registerMock(program: Command): void {
  const command = program
    .command("mock")
    .description("sit a timed interview on problems that you have not seen")
    .addArgument(new Argument("[step]", "left out, begin an interview or go back to it").choices(STEPS))
    .option("--minutes <n>", "how long it lasts (default: 45)", asMinutes)
    .option("--list <name>", "draw the problems from this study list");
  withReporters(withSharedFlags(withLanguage(command)), ["terminal", "json"])
    .addHelpText("after", examples("kata mock", "kata mock --minutes 30 --lang python", "kata mock submit"))
    .action(mock);
}

async function mock(
  step: MockStep | undefined,
  flags: SharedFlags & { minutes?: number; list?: string; lang?: string; reporter?: Output[] },
): Promise<void> {
  const { runMock } = await import("../mock.ts");
  const { minutes, list, lang: language, reporter } = flags;
  const state = await runMock({ ...requestFrom(flags), step, minutes, list, language }, planOutputs(reporter));
  process.exitCode = state.kind === "interview" && state.outcome?.result.failure ? EXIT.failed : EXIT.ok;
  exitWhenPrinted();
}
