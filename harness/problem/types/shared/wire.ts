import type { Numbering } from "../../model/node-table.ts";
import type { Value } from "../../model/value.ts";
import type { ValueType } from "../../model/value-type.ts";

/** Whether its values go to drivers as they are, so that a long list of them need not be walked. */
export function isPlainOnWire(type: ValueType): boolean {
  const { wire, collection } = type.definition;
  return !wire || (collection?.unit === "items" && isPlainOnWire(collection.memberType(type)));
}

export function toWire(type: ValueType, value: Value, numbering: Numbering): Value {
  return value === null ? null : (type.definition.wire?.write(type, value, numbering) ?? value);
}

export function fromWire(type: ValueType, wired: Value, numbering: Numbering): Value {
  const { wire } = type.definition;
  return wire && wired !== null ? wire.read(type, wired, numbering) : wired;
}

export function itemsToWire(type: ValueType, items: Value[], numbering: Numbering): Value[] {
  return isPlainOnWire(type) ? items : items.map((item) => toWire(type, item, numbering));
}

export function itemsFromWire(type: ValueType, items: Value[], numbering: Numbering): Value[] {
  return isPlainOnWire(type) ? items : items.map((item) => fromWire(type, item, numbering));
}
