import { isUtf8 } from "node:buffer";
import { RAW_BYTE_BASE } from "./text.ts";

/** Decodes UTF-8. A byte that is not UTF-8 becomes a lone surrogate, which equals no real text and is shown escaped. */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  const sequence = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
  const raw = (byte: string): string => String.fromCharCode(RAW_BYTE_BASE + byte.charCodeAt(0));
  return bytes.toString("latin1").replace(sequence, (run) => {
    if (run.length === 1) return raw(run);
    const encoded = Buffer.from(run, "latin1");
    return isUtf8(encoded) ? encoded.toString("utf8") : [...run].map(raw).join("");
  });
}

/** The bytes that `decodeBytes` read. */
export function encodeBytes(text: string): Buffer {
  const pieces = text.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - RAW_BYTE_BASE) : Buffer.from(piece))),
  );
}
