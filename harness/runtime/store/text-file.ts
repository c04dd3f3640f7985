import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readFileSync } from "node:fs";
import { encodeBytes } from "../../problem/model/bytes.ts";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import { formatBytes } from "../../problem/model/quantity.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "permission denied",
  ELOOP: "it is a symbolic link",
};

export interface ReadOptions {
  maxBytes: number;
  /** Refuse a symbolic link, for a path that a solution or a submission controls. */
  refuseLinks?: boolean | undefined;
}

/** Reads a regular file of bounded size. Opening does not block, so a named pipe cannot hold the judge. */
export function readBounded(file: string, { maxBytes, refuseLinks }: ReadOptions): Buffer {
  const refuse = (cause: string, help: string): UserError =>
    new UserError({ message: `cannot read ${file}: ${cause}`, help });
  let descriptor: number;
  try {
    descriptor = openSync(
      encodeBytes(file),
      constants.O_RDONLY | constants.O_NONBLOCK | (refuseLinks ? constants.O_NOFOLLOW : 0),
    );
  } catch (error) {
    throw refuse(CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error), "check the path");
  }
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw refuse("it is not a regular file", "name a file");
    if (stats.size > maxBytes) {
      throw refuse(`it is ${formatBytes(stats.size)}, over the limit of ${formatBytes(maxBytes)}`, "make it smaller");
    }
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Text as editors save it: UTF-8 or UTF-16, with or without a BOM, any line ends. Undefined for other
 * encodings. The libraries that detect encodings go by statistics, and misread short files that have no BOM.
 */
export function decodeText(bytes: Buffer): string | undefined {
  const [first, second] = bytes;
  const even = bytes.length % 2 === 0;
  let text: string;
  if (even && ((first === 0xff && second === 0xfe) || (first && second === 0))) text = bytes.toString("utf16le");
  else if (even && ((first === 0xfe && second === 0xff) || (first === 0 && second))) {
    text = Buffer.from(bytes).swap16().toString("utf16le");
  } else if (isUtf8(bytes)) text = bytes.toString("utf8");
  else return undefined;
  if (text.startsWith("\ufeff")) text = text.slice(1);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function requireText(file: string, bytes: Buffer): string {
  const text = decodeText(bytes);
  if (text !== undefined && !text.includes("\0")) return text;
  throw new UserError({ message: "this file is not UTF-8 or UTF-16 text", place: { file }, help: "save it as UTF-8" });
}

/** For a file of the system's that may be missing or gone by now. */
export function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
