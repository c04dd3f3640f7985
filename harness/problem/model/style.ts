import type { Range } from "./constraint.ts";
import type { Random, TreeShape } from "./hooks.ts";

export type Pin = "low" | "above-low" | "below-high" | "high";

/** How one random input is to look. */
export interface Style {
  /** Lengths and sizes go up to this. */
  scale: number;
  /** Whether they go all the way, or anywhere up to it. */
  fill: "full" | "most" | "any";
  /**
   * `narrow` makes values collide; `magnitudes` spreads them over every number of digits; `ones` takes 1, 11 and 111,
   * which read alike when joined.
   */
  values: "narrow" | "wide" | "magnitudes" | "edges" | "ones" | "low" | "high";
  /** For `narrow`: how far values stray, and from where. */
  spread: number;
  anchor: "zero" | "positive" | "low" | "high";
  /** `runs` is a few long runs of one value, with single values between them. */
  order: "random" | "equal" | "runs" | "sorted" | "reversed";
  /** Otherwise it follows from the order. */
  tree?: TreeShape;
  /** Sizes that set no length ignore the scale, as with a huge board that is nearly empty. */
  sparse: boolean;
  pins: ReadonlyMap<Range, Pin>;
  /** A group's `upTo`. */
  caps: Record<string, number>;
}

export function plainStyle(scale: number, changes: Partial<Style> = {}): Style {
  return {
    scale,
    fill: "full",
    values: "wide",
    spread: 2,
    anchor: "zero",
    order: "random",
    sparse: false,
    pins: new Map(),
    caps: {},
    ...changes,
  };
}

export function randomStyle(random: Random, scale: number): Style {
  return plainStyle(scale, {
    fill: random.pick(["any", "most"] as const),
    values: random.pick([
      "narrow",
      "narrow",
      "narrow",
      "narrow",
      "narrow",
      "wide",
      "wide",
      "magnitudes",
      "edges",
    ] as const),
    spread: random.pick([1, 2, 3, 5, 8, 12, 25, Math.min(scale, 1e6), Math.min(3 * scale, 1e6)]),
    anchor: random.pick(["zero", "zero", "zero", "zero", "positive", "positive", "low", "high"] as const),
    order: random.bool(0.88) ? "random" : random.pick(["sorted", "reversed"] as const),
    sparse: random.bool(0.15),
  });
}

export function pinned(pin: Pin, low: number, high: number): number {
  const value = { low, "above-low": low + 1, "below-high": high - 1, high }[pin];
  return Math.max(low, Math.min(high, value));
}

/** A length or size within its bounds, as near the style's scale as they allow. */
export function chooseSize(random: Random, style: Style, range: Range | undefined, low: number, high: number): number {
  const pin = range && style.pins.get(range);
  if (pin) return pinned(pin, low, high);
  // A collection that cannot be short still needs some room to vary.
  const top = Math.min(high, Math.max(style.scale, low + Math.min(style.scale - 1, 3)));
  if (style.fill === "full") return top;
  return random.int(style.fill === "most" ? Math.max(low, Math.ceil(top / 2)) : low, top);
}
