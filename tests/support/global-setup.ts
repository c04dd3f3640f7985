import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Tests share one new cache, and never touch the user's own cache or practice history. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "kata-tests-"));
  process.env.KATA_CACHE_DIR = process.env.KATA_TEST_CACHE_DIR ?? join(folder, "cache");
  process.env.KATA_DATA_DIR = join(folder, "data");
  // Node takes 60 ms to load these at every start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(folder, { recursive: true, force: true });
}
