import { UserError } from "../model/diagnostic.ts";
import { isVariableName } from "../model/identifier.ts";
import type { Param } from "../model/task.ts";
import type { ValueType } from "../model/value-type.ts";
import { rowsAsRecords } from "../types/record.ts";
import type { DataFile, Path } from "./data-file.ts";
import type { TypeOptions } from "./type-schema.ts";

export function compileItemsAs(
  { class: className, fields }: NonNullable<TypeOptions["itemsAs"]>,
  rows: ValueType,
  file: DataFile,
  path: Path,
): Param["itemsAs"] {
  const place = file.place(path, "key");
  const names = [className, ...fields];
  const odd = names.find(
    (name, at) => !/^[A-Za-z]\w*$/.test(name) || !isVariableName(name) || names.indexOf(name) < at,
  );
  if (odd !== undefined) {
    const help = "use different names of letters, digits and underscores, and no keyword";
    throw new UserError({ message: `\`${odd}\` cannot be used as a name`, place, help });
  }
  const type = rowsAsRecords(rows, className, fields);
  if (type) return { className, fields, type };
  throw new UserError({
    message: "`itemsAs` is for a list of lists that have one item for each field",
    place,
    help: `write items: { type: list, length: ${fields.length}, items: int }`,
  });
}
