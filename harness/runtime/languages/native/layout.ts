/** A solution is compiled under this name, whatever its own, which messages then get back. */
export const SOURCE_STEM = "kata-solution";

/** The files of a build. */
export const EXECUTABLE = "solution";
export const SPAWNER = "kata-spawner";
