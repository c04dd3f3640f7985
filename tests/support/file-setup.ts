import { findSourceMap } from "node:module";
import { vi } from "vitest";

// Files share a process, but each loads tests/support anew, so that its clean-ups run after that file.
vi.resetModules();

function placeInSource(place, url, line, column) {
  const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
  return origin?.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
}

// vitest has source maps only for what it compiled itself, so the harness's frames would name the wrong lines.
const { prepareStackTrace } = Error;
if (!prepareStackTrace.mapsHarness) {
  const mapped = (error, sites) =>
    prepareStackTrace(error, sites).replace(/(file:\S+\.ts):(\d+):(\d+)/g, placeInSource);
  Error.prepareStackTrace = Object.assign(mapped, { mapsHarness: true });
}
