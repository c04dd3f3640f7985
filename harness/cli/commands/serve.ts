import type { Command } from "commander";
import { printableLine } from "../../problem/model/text.ts";
import { openInBrowser } from "../../runtime/process/browser.ts";
import type { SharedFlags } from "../flags.ts";
import { examples, parsedBy, requestFrom, withSharedFlags } from "../flags.ts";
import { print, remark } from "../terminal.ts";

const asPort = parsedBy(
  (text) => (/^\d{1,5}$/.test(text) && Number(text) < 2 ** 16 ? Number(text) : undefined),
  "a port from 1 to 65535, or 0 for any free one",
);

export function registerServe(program: Command): void {
  const command = program
    .command("serve")
    .description("practise in the browser")
    .option(
      "--port <n>",
      "the port to listen on; 0 is any free one (default: the last one, or the first free from 5282)",
      asPort,
    )
    .option("--no-open", "print the address, and start no browser");
  withSharedFlags(command).addHelpText("after", examples("kata serve", "kata serve --port 8000 --no-open")).action(run);
}

async function run(flags: SharedFlags & { port?: number; open: boolean }): Promise<void> {
  const { serve } = await import("../../serve/server.ts");
  const { address, firstAddress, root } = await serve({ ...requestFrom(flags), port: flags.port });
  print(`${address}\n`);
  remark(`Your code is saved in ${printableLine(root)}. Keep the address to yourself. Ctrl-C stops the server.`);
  if (flags.open && !(await openInBrowser(firstAddress)))
    remark("No browser could be started. Open the address in yours.");
}
