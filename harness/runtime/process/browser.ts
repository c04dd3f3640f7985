import { findExecutables } from "./tools.ts";

/** Whether the system's own opener took the address. */
export async function openInBrowser(address: string): Promise<boolean> {
  const { default: open } = await import("tiny-open");
  // The library does not listen for a failure to spawn, which would end the process.
  const hasOpener =
    /^(darwin|win32)$/.test(process.platform) ||
    ["xdg-open", "cmd.exe"].some((name) => findExecutables(name).length > 0);
  return hasOpener && open(address);
}
