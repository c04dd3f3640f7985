import { SMALL_PAYLOAD } from "../cases/suite.ts";

const MOST_REMEMBERED = 200_000;

/**
 * Gives a test that passes each payload only the first time, and none of the `known` ones. Long payloads always pass:
 * they seldom repeat, and would take much memory.
 */
export function repeatFilter(known: string[] = []): (payload: string) => boolean {
  const seen = new Set(known.filter(({ length }) => length <= SMALL_PAYLOAD));
  return (payload) => {
    if (payload.length > SMALL_PAYLOAD) return true;
    if (seen.has(payload)) return false;
    if (seen.size < MOST_REMEMBERED) seen.add(payload);
    return true;
  };
}
