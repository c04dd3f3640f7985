import { Document, Scalar, visit } from "yaml";
import { mustThrow } from "../../problem/model/case.ts";
import { encodePlain } from "../../problem/model/codec.ts";
import type { Value } from "../../problem/model/value.ts";
import { TAG, wholeFloatOf } from "../../problem/model/value.ts";
import { SPEC_FORMAT } from "../../problem/spec/schema.ts";

/** An output that is not known is left out. */
function writtenCase(input: Value, output: Value | undefined): object {
  return { format: SPEC_FORMAT, input, ...(mustThrow(output) ? { throws: true } : { output }) };
}

export function caseAsJson(input: Value, output: Value | undefined): string {
  return `${encodePlain(writtenCase(input, output))}\n`;
}

export function caseAsYaml(input: Value, output: Value | undefined): string {
  const document = new Document(writtenCase(input, output), { aliasDuplicateObjects: false });
  visit(document, {
    Map(_key, mapping) {
      const amount = wholeFloatOf({ [TAG]: mapping.get(TAG) });
      return amount === undefined ? undefined : Object.assign(new Scalar(amount), { minFractionDigits: 1 });
    },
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
