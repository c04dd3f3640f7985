import { isVariableName } from "../model/identifier.ts";
import { isMapping } from "../model/literal.ts";
import { type Input, isRecord, type Value } from "../model/value.ts";
import type { Declared, Field, TypeDefinition, ValueType } from "../model/value-type.ts";
import { fieldShapes, fieldsOf, readFields } from "./shared/fields.ts";
import { describeType } from "./shared/inspect.ts";
import { mismatch } from "./shared/read.ts";

type RecordType = Declared<"record"> & { fields: Field[]; className: string };

declare module "../model/value-type.ts" {
  interface TypesByName {
    record: RecordType;
  }
}

const NAME = /^[A-Za-z]\w*$/;

function pack({ fields }: RecordType, values: Value[]): Value {
  const packed: Input = {};
  for (const [index, { name }] of fields.entries()) packed[name] = values[index] ?? null;
  return packed;
}

/** `intervals.items` gives `IntervalsItem`. */
function classNameAt(names: string[]): string {
  const words = names.map((name) => (name === "items" ? "item" : name === "returns" ? "answer" : name));
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** An object with named fields. Written as a mapping, or as an array of the fields in order. */
export const record: TypeDefinition<RecordType> = {
  name: "record",
  keys: ["fields", "class"],
  declare({ options, names, compile, refuse }) {
    const fieldNames = isRecord(options.fields) ? Object.keys(options.fields) : [];
    const className = (options.class as string | undefined) ?? classNameAt(names);
    if (fieldNames.length === 0)
      refuse(
        options.fields ? "fields" : "type",
        "a record needs its fields by name",
        "write { type: record, fields: { start: int, end: int } }",
      );
    const odd = [...fieldNames, className].find((name) => !NAME.test(name) || !isVariableName(name));
    if (odd !== undefined)
      refuse(
        odd === className ? "class" : "fields",
        `\`${odd}\` cannot be used as a name`,
        "use letters, digits and underscores, and no keyword",
      );
    const fields = fieldNames.map((name, index) => ({
      name,
      type: compile(["fields", name], fieldNames.slice(0, index)),
    }));
    return { className, fields };
  },
  describe: ({ className, fields }) =>
    `${className} { ${fields.map(({ name, type }) => `${name}: ${describeType(type)}`).join(", ")} }`,
  read(type, raw) {
    const names = type.fields.map(({ name }) => name);
    const keys = Array.isArray(raw) || isMapping(raw) ? Object.keys(raw) : [];
    if (keys.length === names.length && (Array.isArray(raw) || names.every((name) => keys.includes(name))))
      return pack(type, readFields(type, raw as object));
    throw mismatch(type, raw, `write { ${names.map((name) => `${name}: ...`).join(", ")} }`);
  },
  ...fieldsOf<RecordType>(pack),
  shape: (type) => ({ name: "record", className: type.className, fields: fieldShapes(type) }),
};

export function recordOf(className: string, fields: Field[]): RecordType {
  return { name: "record", definition: record, className, fields };
}

/** A list of records in place of a list of rows. Undefined unless every row has one item for each name. */
export function rowsAsRecords(rows: ValueType, className: string, names: string[]): ValueType | undefined {
  if (rows.name !== "list" || rows.items.name !== "list" || rows.items.nullable) return undefined;
  const { length, items: type } = rows.items;
  if (![length?.low, length?.high].every((end) => Number(end?.source) === names.length)) return undefined;
  const fields = names.map((name) => ({ name, type }));
  return { ...rows, items: recordOf(className, fields) };
}
