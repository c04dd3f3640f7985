import type { Fault } from "../../problem/model/verdict.ts";

/** The same in every language. A message that starts with it is never taken for an exception that a case asked for. */
export const STACK_OVERFLOW = "stack overflow: the recursion is endless or too deep";
export const OUT_OF_MEMORY: Fault = { verdict: "memory-limit", message: "ran out of memory" };

/** Starts the message of every fault that a sanitized build is believed on. */
export const UNDEFINED_BEHAVIOUR = "undefined behaviour: ";
