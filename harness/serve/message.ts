import type * as z from "zod/mini";
import { UserError } from "../problem/model/diagnostic.ts";
import { MEGABYTE } from "../problem/model/quantity.ts";

/** Of a request's body, and of a message on the socket. A save holds two versions of a file. */
export const MAX_MESSAGE_BYTES: number = 8 * MEGABYTE;

export function readMessage<T>(schema: z.ZodMiniType<T>, text: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new UserError({ message: "the server cannot read this request", help: "reload the page" });
  }
}
