import * as z from "zod/mini";
import { specSchema } from "./schema.ts";

/** The text of `spec.schema.json`, by which editors complete and check specs. */
export function specJsonSchema(): string {
  const schema = z.toJSONSchema(specSchema, { io: "input", target: "draft-7" });
  return `${JSON.stringify({ title: "kata problem spec", ...schema }, null, 2)}\n`;
}
