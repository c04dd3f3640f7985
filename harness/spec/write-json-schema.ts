import { writeFileSync } from "node:fs";
import { harnessPath } from "../model/package.ts";
import { specJsonSchema } from "./json-schema.ts";

writeFileSync(harnessPath("spec", "spec.schema.json"), specJsonSchema());
