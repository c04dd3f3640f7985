import { writeFully } from "../../line-channel.ts";
import { PEAK_REPORT } from "../layout.ts";

const { rss } = process.memoryUsage;
const inheritedPeak = process.resourceUsage().maxRSS;
const USUAL_BYTES = 48 * 1024 * 1024;

/** Linux without /proc cannot say, and there a bare Node's usual size stands in. */
export function residentBytes(): number {
  try {
    return rss();
  } catch {
    return USUAL_BYTES;
  }
}

/** A process starts with the peak of the one that forked it, so the figure is its own only once it has risen. */
export function ownPeakBytes(): number {
  const { maxRSS } = process.resourceUsage();
  return maxRSS > inheritedPeak ? maxRSS * 1024 : 0;
}

/** The judge's readings could miss a program's peak: `ps` gives only the present figure, and the last may come too early. */
export function checkPeakAtExit(limitBytes: number): void {
  const mostBytes = limitBytes + Math.max(USUAL_BYTES, residentBytes());
  process.on("exit", () => {
    if (!(ownPeakBytes() > mostBytes)) return;
    writeFully(2, Buffer.from(`\n${PEAK_REPORT}\n`));
    process.exitCode = 1;
  });
}
