import { writeFileSync } from "node:fs";
import { harnessPath } from "../harness/problem/model/package.ts";
import { specJsonSchema } from "../harness/problem/spec/json-schema.ts";

writeFileSync(harnessPath("spec", "spec.schema.json"), specJsonSchema());
