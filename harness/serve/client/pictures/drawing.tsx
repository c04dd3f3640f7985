import type { ComponentChildren, VNode } from "preact";

interface DrawingProps {
  /** What a screen reader says in its place. */
  description: string;
  /** In pixels. It shrinks where the page is narrower. */
  box: [left: number, top: number, width: number, height: number];
  children: ComponentChildren;
}

export function Drawing({ description, box, children }: DrawingProps): VNode {
  return (
    <svg class="drawing" role="img" aria-label={description} width={box[2]} viewBox={box.join(" ")}>
      {children}
    </svg>
  );
}
