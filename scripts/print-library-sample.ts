import { librarySample } from "../bench/library-sample.ts";

console.log(librarySample(Number(process.argv[2] ?? Number.POSITIVE_INFINITY)).join("\n"));
