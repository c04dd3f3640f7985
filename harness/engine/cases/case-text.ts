import { Document, visit } from "yaml";
import { mustThrow } from "../../problem/model/case.ts";
import type { Value } from "../../problem/model/value.ts";
import { SPEC_FORMAT } from "../../problem/spec/schema.ts";

/** JSON as case files and reports have it: big integers and infinities are strings. */
export function toJson(value: unknown, indent?: number): string {
  const isBeyondJson = (item: unknown): boolean =>
    typeof item === "bigint" || (typeof item === "number" && !Number.isFinite(item));
  return JSON.stringify(value, (_key, item) => (isBeyondJson(item) ? String(item) : item), indent);
}

function writtenCase(input: Value, output: Value): object {
  return { format: SPEC_FORMAT, input, ...(mustThrow(output) ? { throws: true } : { output }) };
}

export function caseAsJson(input: Value, output: Value): string {
  return `${toJson(writtenCase(input, output))}\n`;
}

export function caseAsYaml(input: Value, output: Value): string {
  const document = new Document(writtenCase(input, output), { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = true;
    },
  });
  return document.toString({
    lineWidth: 0,
    flowCollectionPadding: false,
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
  });
}
