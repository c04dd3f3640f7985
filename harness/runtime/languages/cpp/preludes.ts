import type { Outline } from "../outline.ts";

/** What is put before a solution. */
export interface Prelude {
  /** The whole standard library. */
  library: boolean;
  usingStd: boolean;
}

const IMPLIED: Prelude = { library: true, usingStd: true };

/**
 * The preludes to try, in order. What LeetCode implies can clash with a solution's own names, such as a global `count`,
 * or quietly outbid its own `pow`. So a file that is complete is first taken as it is, and any other as LeetCode would.
 */
export function preludesFor(outlines: Outline[]): [Prelude, Prelude] {
  const includes = outlines.flatMap(({ imports }) => imports);
  const includesAll = includes.some((include) => include.includes("bits/stdc++.h"));
  const includesSome = includes.some((include) => include.startsWith("<"));
  const asTyped = { library: includesAll || !includesSome, usingStd: false };
  return (includesAll || includesSome) && outlines[0]?.isRunnable ? [asTyped, IMPLIED] : [IMPLIED, asTyped];
}

const MISSING_NAME =
  /not declared|not been declared|undeclared|does not name a|is not a member|no member named|no template named|no type named|unknown type|incomplete type|undefined template|no matching function|forbids declaration|__gcd/;
const CLASH =
  /ambiguous|redeclared|redefinition|conflict|different kind of|ambiguating|overloaded|expected unqualified-id|numeric constant/;

const OWN_REDEFINITION = /kata-solution\S+ note: .*previous(ly)? (definition|defined)/;

/** Whether the other prelude could mend what the compiler said under this one. */
export function mayBeThePrelude({ usingStd }: Prelude, log: string): boolean {
  if (OWN_REDEFINITION.test(log)) return false;
  return (usingStd ? CLASH : MISSING_NAME).test(log);
}
