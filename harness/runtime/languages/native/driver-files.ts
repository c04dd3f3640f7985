import type { Files } from "../../process/box.ts";
import { readDriverSources } from "../driver-sources.ts";

/** Where our files lie while compiling, apart from the solution's. */
export const DRIVER_FOLDER = "kata-driver";

/** The files under `harness/runtime/languages/<language>/driver/`, placed in the driver's folder. */
export function driverSources(language: string): Files {
  const sources = ["h", "c", "hpp", "cpp"].flatMap((extension) =>
    Object.entries(readDriverSources(`${language}/driver`, `.${extension}`)),
  );
  return Object.fromEntries(sources.map(([name, content]) => [`${DRIVER_FOLDER}/${name}`, content]));
}
