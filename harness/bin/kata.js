#!/usr/bin/env node
import { loadHarness } from "./load-harness.js";

/** @type {{ main(argv: string[]): Promise<void> }} */
const cli = await loadHarness("cli/main.ts");
await cli.main(process.argv.slice(2));
