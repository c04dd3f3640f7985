import { parseSpec } from "../../harness/problem/spec/parse-spec.ts";
import { contentOf, openReadLog } from "../../harness/runtime/store/reads.ts";

/** A problem with no workspace, for tests of the layers below the judge. */
export function problemFrom(text, hooks = {}) {
  return {
    ...parseSpec("sample", "sample.yaml", text),
    hooks,
    hookReads: openReadLog(contentOf),
    root: "",
    digest: "",
  };
}

/** The diagnostics that the work ends with. */
export function faultsOf(work) {
  try {
    work();
  } catch (error) {
    if (error.diagnostics) return error.diagnostics;
    throw error;
  }
  throw new Error("it was accepted");
}
