import { MEGABYTE } from "../../../problem/model/quantity.ts";

/** A solution is compiled under this name, whatever its own, which messages then get back. */
export const SOURCE_STEM = "kata-solution";

/** The files of a build. */
export const EXECUTABLE: string = process.platform === "win32" ? "solution.exe" : "solution";
export const SPAWNER = "kata-spawner";

/** Windows takes the size of the stack from the executable, so there it is three quarters of the usual memory limit. */
export const WINDOWS_STACK_BYTES: number = 192 * MEGABYTE;
