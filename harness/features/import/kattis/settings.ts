import { Literal } from "../../../problem/model/literal.ts";
import { isRecord } from "../../../problem/model/value.ts";
import { parseYaml } from "../../../problem/spec/data-file.ts";
import { type FileTree, readText, refusal } from "../file-tree.ts";

/**
 * One of a package's YAML files. Real packages mix the keys of several versions, so none is refused for being unknown,
 * but one that is used must have a value that makes sense.
 */
export interface Settings {
  keys: string[];
  raw(key: string): unknown;
  text(key: string): string | undefined;
  number(key: string): number | undefined;
  /** A list, or one text with spaces between the words. */
  words(key: string): string[] | undefined;
  section(key: string): Settings;
}

export function scalarText(value: unknown): string | undefined {
  if (value instanceof Literal) return value.source;
  return value === undefined || typeof value === "object" ? undefined : String(value);
}

function settingsOf(data: unknown, misread: (key: string, wanted: string) => Error): Settings {
  const raw = (key: string): unknown =>
    isRecord(data) && Object.hasOwn(data, key) ? (data[key] ?? undefined) : undefined;
  const typed = <T>(key: string, wanted: string, read: (value: unknown) => T | undefined): T | undefined => {
    const value = raw(key) === undefined ? undefined : read(raw(key));
    if (value === undefined && raw(key) !== undefined) throw misread(key, wanted);
    return value;
  };
  return {
    keys: isRecord(data) ? Object.keys(data) : [],
    raw,
    text: (key) => typed(key, "text", scalarText),
    number: (key) =>
      typed(key, "a number", (value) => {
        const number = Number(scalarText(value) || Number.NaN);
        return Number.isFinite(number) ? number : undefined;
      }),
    words: (key) =>
      typed(key, "text or a list of words", (value) => {
        const words = Array.isArray(value) ? value.map(scalarText) : scalarText(value)?.split(/\s+/).filter(Boolean);
        return words?.every((word) => word !== undefined) ? words : undefined;
      }),
    section: (key) => settingsOf(raw(key), (inner, wanted) => misread(`${key}.${inner}`, wanted)),
  };
}

/** Of the first of these files that exists; empty if none does. */
export function readSettings(tree: FileTree, paths: string[], expand = (text: string): string => text): Settings {
  const path = paths.find(tree.has);
  const data = path === undefined ? null : parseYaml(`${tree.origin}/${path}`, expand(readText(tree, path))).data;
  const misread = (key: string, wanted: string): Error =>
    refusal(tree.origin, `in ${path}, ${key} is not ${wanted}`, "correct it");
  if (data !== null && !isRecord(data)) throw misread("the content", "a mapping of keys to values");
  return settingsOf(data, misread);
}
