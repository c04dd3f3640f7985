import picocolors from "picocolors";

export type Paint = ReturnType<typeof picocolors.createColors>;

export function paintWith(colour: boolean): Paint {
  return picocolors.createColors(colour);
}

export const NO_PAINT: Paint = paintWith(false);
