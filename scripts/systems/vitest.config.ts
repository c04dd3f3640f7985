import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

/** What has to hold on every system: the journeys, and each language's verdicts. */
export default defineConfig({
  test: {
    ...usual.test,
    include: ["scripts/systems/*.test.ts", "tests/conformance/*.test.ts"],
    env: { KATA_TEST_ALL: "1" },
    testTimeout: 600_000,
  },
});
