import { outlineOf } from "../../runtime/languages/outline.ts";
import type { Solution } from "../judge/solution.ts";

/** What a solution's source gives the search to aim at. */
export interface Constants {
  numbers: number[];
  strings: string[];
}

const MOST = 12;

/** A narrow type overflows at a number that the source never states, so that number counts as a constant. */
const TYPE_LIMITS: [RegExp, number][] = [
  [/\b(byte|sbyte|(Ui|I)nt8(Clamped)?Array|u?int8(_t)?|[iu]8|bytearray|unsigned char)\b/, 2 ** 8],
  [/\b(u?short|Int16Array|int16(_t)?|i16)\b/, 2 ** 15],
  [/\b(ushort|Uint16Array|uint16(_t)?|u16|unsigned short)\b/, 2 ** 16],
  [/\b(Float32Array|float32|f32|fround|sqrtf)\b|\bfloat[ [>)]/, 2 ** 24],
  [/\b(byte|sbyte|Int8Array|int8(_t)?|i8|signed char)\b|\bchar \w+\[\d|<char>/, 2 ** 7],
  [/\barray\(\s*["'][bB]/, 2 ** 8],
  [/\barray\(\s*["'][hH]|\bnew char\[\d/, 2 ** 16],
  // The base of Java's own hashes.
  [/\bhashCode\b|\bObjects\.hash\b/, 31],
];

/** Every suite is full of these already. */
const isCommon = (number: number): boolean => Number.isInteger(number) && Math.abs(number) <= 2;

export async function constantsOf({ language, source, helpers }: Solution): Promise<Constants> {
  const texts = [source, ...helpers].map(({ text }) => text);
  const outlines = await Promise.all(texts.map((text) => outlineOf(language, text)));
  const limits = TYPE_LIMITS.filter(([pattern]) => texts.some((text) => pattern.test(text))).map(([, limit]) => limit);
  const stated = outlines.flatMap(({ literals }) => literals.numbers);
  // A count of bits that is shifted by stands for the power of two at which a field overflows.
  const isShift = (bits: number): boolean =>
    Number.isInteger(bits) &&
    bits > 2 &&
    bits < 32 &&
    texts.some((text) => new RegExp(`(<<|>>)=?[\\s(]*(${bits}\\b|[A-Z_]{2})`).test(text));
  const numbers = new Set([...stated, ...limits, ...stated.filter(isShift).map((bits) => 2 ** bits)]);
  const strings = new Set(outlines.flatMap(({ literals }) => literals.strings));
  // Where there are too many, the large ones are those that chance is least likely to meet.
  const bySize = [...numbers].filter((number) => !isCommon(number)).sort((a, b) => Math.abs(b) - Math.abs(a) || a - b);
  return {
    numbers: bySize.filter((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER).slice(0, MOST),
    strings: [...strings]
      .filter(({ length }) => length > 0 && length <= 20)
      .sort()
      .slice(0, MOST),
  };
}
