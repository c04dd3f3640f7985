/** The growth that an interviewer would ask for, in terms of a case's size. */
export interface Target {
  /** As the spec has it, without any O( ). */
  text: string;
  /** The power of the size, with logarithms left out. Infinite for exponential growth. */
  degree: number;
}

const SUPERSCRIPTS: Record<string, string> = { "²": "^2", "³": "^3", "⁴": "^4", ⁿ: "^n" };

/** Any letter counts as the size, which can only make the target easier to meet. Undefined if it is no such formula. */
export function parseTarget(written: string): Target | undefined {
  const text = written.trim().replace(/^[OΘ]\s*\((.*)\)$/, "$1");
  const plain = text
    .toLowerCase()
    .replace(/[²³⁴ⁿ]/g, (raised) => SUPERSCRIPTS[raised] ?? "")
    .replaceAll("**", "^");
  if (/\^\s*\(?[a-z]|[a-z]\s*!/.test(plain)) return { text, degree: Number.POSITIVE_INFINITY };
  const degreeOf = (term: string): number => {
    const factors = term
      .replace(/(sqrt|√)\s*(\(\w\)|\w)/g, " n^0.5 ")
      .split(/[\s*·×]+/)
      .filter(Boolean);
    const powers = factors.map((factor) =>
      /^\d+$/.test(factor)
        ? 0
        : Number(/^[a-z](?:\^([\d.]+))?$/.exec(factor)?.[1] ?? (/^[a-z]$/.test(factor) ? 1 : Number.NaN)),
    );
    return powers.length > 0 ? powers.reduce((sum, power) => sum + power) : Number.NaN;
  };
  const withoutLogs = plain.replace(/(log\s*(\^\d)?\s*)+(\([^()]*\)|[a-z])/g, " 1 ");
  const degree = Math.max(...withoutLogs.split("+").map(degreeOf));
  return Number.isNaN(degree) ? undefined : { text, degree };
}
