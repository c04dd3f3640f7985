import type { LoadedModule } from "./modules.ts";

const MAX_DEPTH = 3;
/** Of each variable, so that a large constant table costs little. */
const MAX_VALUES = 1000;

function describe(value: unknown, depth: number, parts: unknown[]): void {
  if ((typeof value !== "object" && typeof value !== "function") || value === null) {
    parts.push(typeof value === "string" ? value.length : String(value));
    return;
  }
  if (value instanceof Map || value instanceof Set) {
    parts.push(value.size);
    return;
  }
  const keys = Array.isArray(value) || ArrayBuffer.isView(value) ? undefined : Object.keys(value);
  const { length } = keys ?? (value as unknown[]);
  parts.push(length);
  // Descriptors, because reading a property could run a getter.
  for (let index = 0; index < length && depth < MAX_DEPTH && parts.length < MAX_VALUES; index++)
    describe(Object.getOwnPropertyDescriptor(value, keys?.[index] ?? index)?.value, depth + 1, parts);
}

/** A summary of the objects in the file's top-level variables, which changes when a call stores something there. */
export function keptData({ variables }: LoadedModule): string {
  const summaries = Object.values(variables).map((read) => {
    const parts: unknown[] = [];
    try {
      const value = read();
      // A bare number is a counter or a cursor, and too small to hold answers.
      if (Object(value) === value) describe(value, 0, parts);
    } catch {}
    return parts.join();
  });
  return summaries.join(";");
}
