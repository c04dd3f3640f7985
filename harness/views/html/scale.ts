/** The pixels of a scale's lowest and highest value. */
export type Span = [number, number];

export interface Scale {
  span: Span;
  /** Round numbers, at most seven. */
  ticks: number[];
  at(value: number): number;
}

const pixelAt = ([start, end]: Span, fraction: number): number => start + fraction * (end - start);

function logTicks(low: number, high: number): number[] {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const steps = high / low < 3 ? [1, 1.2, 1.5, 2, 3, 4, 5, 7] : high / low < 100 ? [1, 2, 5] : [1];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    steps.map((step) => step * 10 ** (first + index)),
  )
    .flat()
    .filter((tick) => tick >= low && tick <= high);
  return ticks.length === 0 ? [low] : ticks.filter((_, index) => index % Math.ceil(ticks.length / 6) === 0);
}

/** From the least positive value to the greatest. Zero, which a coarse clock can give, is put at the low end. */
export function logScale(values: number[], span: Span): Scale {
  const positive = values.filter((value) => value > 0);
  const [low, high] = positive.length === 0 ? [1, 1] : [Math.min(...positive), Math.max(...positive)];
  return {
    span,
    ticks: logTicks(low, high),
    at: (value) => pixelAt(span, low === high ? 0.5 : Math.log(Math.max(low, value) / low) / Math.log(high / low)),
  };
}

/** From zero to the first tick that covers `most`, which is positive. */
export function linearScale(most: number, span: Span): Scale {
  const unit = 10 ** Math.floor(Math.log10(most / 6));
  const step = unit * ([1, 2, 5].find((multiple) => 6 * multiple * unit >= most) ?? 10);
  const count = Math.ceil(most / step);
  return {
    span,
    ticks: Array.from({ length: count + 1 }, (_, index) => index * step),
    at: (value) => pixelAt(span, value / (count * step)),
  };
}
