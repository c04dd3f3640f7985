import { BaseSequencer, type TestSpecification } from "vitest/node";

/**
 * The long files start first, so that no core idles at the end. Those that need the same prebuilt headers and drivers
 * are kept apart: two workers that miss the cache at once would both build them.
 */
const FIRST = [
  "cpp",
  "serve/journeys",
  "run",
  "search/search",
  "conformance/conformance",
  "resilience",
  "grade-queue",
  "compare",
  "sanitizer",
  "containment",
  "walk-throughs",
  "released/released",
  "shapes/shapes",
];

function placeOf({ moduleId }: TestSpecification): number {
  const place = FIRST.findIndex((name) => moduleId.endsWith(`/tests/${name}.test.ts`));
  return place < 0 ? FIRST.length : place;
}

export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
