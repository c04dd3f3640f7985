import { outlineOf } from "../../runtime/languages/outline.ts";
import type { Solution } from "../judge/solution.ts";

/** What a solution's source gives the search to aim at. */
export interface Constants {
  numbers: number[];
  strings: string[];
}

const MOST = 10;

/** A narrow type is a constant that the source does not spell. */
const TYPE_LIMITS: [RegExp, number][] = [
  [/\b(byte|sbyte|(Ui|I)nt8(Clamped)?Array|u?int8(_t)?|[iu]8|bytearray|unsigned char)\b/, 2 ** 8],
  [/\b(u?short|Int16Array|int16(_t)?|i16)\b/, 2 ** 15],
  [/\b(ushort|Uint16Array|uint16(_t)?|u16|unsigned short)\b/, 2 ** 16],
  [/\b(Float32Array|float32|f32)\b|\bfloat[ [>]/, 2 ** 24],
];

/** Every suite is full of these already. */
const isCommon = (number: number): boolean => Number.isInteger(number) && Math.abs(number) <= 2;

export async function constantsOf({ language, source, helpers }: Solution): Promise<Constants> {
  const texts = [source, ...helpers].map(({ text }) => text);
  const outlines = await Promise.all(texts.map((text) => outlineOf(language, text)));
  const limits = TYPE_LIMITS.filter(([pattern]) => texts.some((text) => pattern.test(text))).map(([, limit]) => limit);
  const numbers = new Set([...outlines.flatMap(({ literals }) => literals.numbers), ...limits]);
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
