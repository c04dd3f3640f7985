import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { chooseIsolation } from "../../runtime/process/isolation.ts";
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
    .action(work);
}

async function work(flags: WorkerFlags): Promise<void> {
  const [{ requireContainment }, { serve }] = await Promise.all([
    import("../../features/grade/examiner.ts"),
    import("../../features/grade/queue/worker.ts"),
  ]);
  const isolation = await chooseIsolation(flags.isolation);
  requireContainment(isolation, flags.isolation);
  if (isolation.level !== "sandbox") {
    // Any user can read a command line, and this one may hold the password.
    process.title = "kata worker";
    remark(`warning: under \`${isolation.level}\` isolation a submission can reach Redis, so give Redis a password`);
  }
  await serve({ url: flags.queue, isolation, jobs: flags.jobs ?? availableParallelism(), onRemark: remark });
}
