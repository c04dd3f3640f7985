import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useStored } from "../stored.ts";

interface SplitProps {
  direction: "across" | "down";
  /** Names the handle, and the place where the browser remembers it. */
  label: string;
  /** The first pane's share, in percent. */
  initial: number;
  children: [ComponentChildren, ComponentChildren];
}

const [LEAST, MOST] = [15, 85];
const KEY_STEPS: Record<string, number> = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

/** Two panes, with a handle between them that the pointer or the arrow keys move. */
export function Split({ direction, label, initial, children: [first, second] }: SplitProps): VNode {
  const [share, setShare] = useStored(`split:${label}`, initial);
  const whole = useRef<HTMLDivElement>(null);
  const moveTo = (percent: number): void => setShare(Math.min(MOST, Math.max(LEAST, percent)));
  const drag = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const box = whole.current?.getBoundingClientRect();
    if (!box || !(currentTarget as Element).hasPointerCapture(pointerId)) return;
    moveTo(100 * (direction === "across" ? (clientX - box.x) / box.width : (clientY - box.y) / box.height));
  };
  return (
    <div ref={whole} class={`split ${direction}`} style={{ "--share": `${share}%` }}>
      {first}
      <hr
        tabIndex={0}
        aria-label={label}
        aria-orientation={direction === "across" ? "vertical" : "horizontal"}
        aria-valuenow={Math.round(share)}
        aria-valuemin={LEAST}
        aria-valuemax={MOST}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onKeyDown={({ key }) => moveTo(share + (KEY_STEPS[key] ?? 0))}
      />
      {second}
    </div>
  );
}
