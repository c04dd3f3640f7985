// Reads the clean-up list of a judge that was killed, and sweeps the entries that were added and not taken off.
import { readFileSync } from "node:fs";
import { sweepAll } from "./sweep.js";

/** @type {Set<string>} */
const entries = new Set();
for (const line of readFileSync(0, "utf8").split("\n")) {
  if (line.startsWith("+")) entries.add(line.slice(1));
  else entries.delete(line.slice(1));
}
sweepAll(entries);
