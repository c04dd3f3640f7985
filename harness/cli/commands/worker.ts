import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { workerLine } from "../../views/terminal/grade-events.ts";
import { asCount, examples, isolationOption, type SharedFlags } from "../flags.ts";
import { remark } from "../terminal.ts";

interface WorkerFlags extends Pick<SharedFlags, "jobs" | "isolation"> {
  queue: string;
}

export function registerWorker(program: Command): void {
  program
    .command("worker")
    .description("judge for `kata grade --queue`, until stopped")
    .requiredOption("--queue <url>", "the Redis to take work from; whoever can write to it can run code here")
    .option("--jobs <n>", "how many files are judged at once (default: one per core)", asCount)
    .addOption(isolationOption("how submissions are contained"))
    .addHelpText("after", examples("kata worker --queue redis://127.0.0.1:6379"))
    .action(run);
}

async function run({ queue, isolation, jobs = availableParallelism() }: WorkerFlags): Promise<void> {
  // Any user can read a command line, and this one may hold the password.
  process.title = "kata worker";
  const { work } = await import("../../features/grade/queue/worker.ts");
  await work({ url: queue, isolation, jobs }, (event) => remark(workerLine(event)));
}
