import type { Build } from "../language.ts";

/** `long` has 64 bits on every judge, and 32 on Windows. There a solution is compiled with `long long` in its place. */

const COMMENT = String.raw`\/\/.*|\/\*[\s\S]*?\*\/`;
const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const TYPE_WORDS = String.raw`\b(?:(?:long|int|double|unsigned|signed|const)\b[ \t]*)+`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${TYPE_WORDS}|\.?\w[\w']*(?:(?<=\d)\.\w*)?|${LITERAL}`, "g");

const LONG_FUNCTION = /^(stou?l|strtou?l|atol|__builtin_(popcount|parity|clz|ctz|ffs)l)$/;
const LONG_NUMBER = /^((?:\d[\d']*|0[xb][\da-f']+)u?)l(u?)$/i;

function widen(token: string): string {
  if (token.startsWith('"'))
    return token.replace(/%%|(%[-+ #*\d.]*l)(?=[diuxXo])/g, (all, start) => (start ? `${start}l` : all));
  if (/^[/']/.test(token)) return token;
  if (token.match(/\blong\b/g)?.length === 1 && !token.includes("double")) return token.replace("long", "long long");
  if (LONG_FUNCTION.test(token)) return `${token}l`;
  return token
    .replace(LONG_NUMBER, "$1LL$2")
    .replace(/^(U?)(LONG_M(?:AX|IN))$/, "$1L$2")
    .replace(/^labs$/, "llabs");
}

/** No line moves. */
export function widenLong(text: string): string {
  return text.replace(TOKEN, widen);
}

/** A file that tells the two types apart, or that has an error to quote, is compiled as it was written. */
export async function withWideLong(text: string, build: (text: string) => Promise<Build>): Promise<Build> {
  const wide = process.platform === "win32" ? widenLong(text) : text;
  const built = await build(wide);
  return built.fault && wide !== text ? build(text) : built;
}
