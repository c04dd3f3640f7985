import type { DriverCommand } from "../../process/channel.ts";
import type { LaunchRequest } from "../language.ts";

/** The command with Node's inspector open. It waits for a debugger only if the source has a `debugger` statement. */
export function debugCommand(command: DriverCommand, { source }: LaunchRequest): DriverCommand {
  const flag = /\bdebugger\b/.test(source.text) ? "--inspect-wait" : "--inspect";
  return { ...command, argv: command.argv.toSpliced(1, 0, flag) };
}
