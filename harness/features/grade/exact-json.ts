const TAG = "$kata-number";

/** JSON that keeps big integers, NaN and the infinities, which a failure's values may hold. */
export function toExactJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) => {
    if (typeof item === "bigint") return { [TAG]: `${item}n` };
    return typeof item === "number" && !Number.isFinite(item) ? { [TAG]: String(item) } : item;
  });
}

export function fromExactJson<T>(text: string): T {
  if (!text.includes(TAG)) return JSON.parse(text);
  return JSON.parse(text, (_key, item) => {
    const written: unknown = item?.[TAG];
    if (typeof written !== "string") return item;
    return /^-?\d+n$/.test(written) ? BigInt(written.slice(0, -1)) : Number(written);
  });
}
