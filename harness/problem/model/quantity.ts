export const MEGABYTE = 1024 * 1024;
export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

const DURATION_UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, min: 60_000 };
const BYTE_UNITS: Record<string, number> = { k: 1024, m: MEGABYTE, g: 1024 * MEGABYTE };

/** Milliseconds in `500ms`, `2s` or `1m`. A bare number could be either, so it is not read. */
export function parseDuration(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d*\.?\d+)\s*(ms|s|min|m)$/i.exec(text.trim()) ?? [];
  return Number(amount) * (DURATION_UNITS[unit.toLowerCase()] ?? 0) || undefined;
}

/** Bytes in `64KB`, `256MB` or `1GiB`; units are powers of 1024. */
export function parseBytes(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d*\.?\d+)\s*([kmg])(?:i?b)?$/i.exec(text.trim()) ?? [];
  return Math.round(Number(amount) * (BYTE_UNITS[unit.toLowerCase()] ?? 0)) || undefined;
}

const threeDigits = (amount: number): number => Number(amount.toPrecision(3));

export function formatDuration(ms: number): string {
  if (ms >= 999.5) return `${threeDigits(ms / 1000)} s`;
  if (ms >= 0.9995 || ms === 0) return `${threeDigits(ms)} ms`;
  return ms >= 0.0009995 ? `${threeDigits(ms * 1000)} µs` : `${threeDigits(ms * 1e6)} ns`;
}

export function formatBytes(bytes: number): string {
  if (bytes >= 1024 * MEGABYTE) return `${threeDigits(bytes / 1024 / MEGABYTE)} GB`;
  return bytes >= MEGABYTE ? `${threeDigits(bytes / MEGABYTE)} MB` : `${threeDigits(bytes / 1024)} KB`;
}
