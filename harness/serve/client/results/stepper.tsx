import type { VNode } from "preact";
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatCount, plural } from "../../../problem/model/text.ts";
import type { Trace, TraceStep } from "../../../problem/model/trace.ts";
import type { LineMark } from "../editor/line-marks.ts";
import { Button } from "../parts/controls.tsx";
import { IconButton } from "../parts/icon.tsx";

interface Frame {
  name: string;
  variables: Record<string, string>;
}

/** The calls under way once the step at `last` has run, outermost first. A step gives only what it changed. */
function framesAt(steps: TraceStep[], last: number): Frame[] {
  const frames: Frame[] = [];
  for (const { depth, call, variables } of steps.slice(0, last + 1)) {
    frames.length = Math.min(frames.length, call === undefined ? depth + 1 : depth);
    while (frames.length <= depth) frames.push({ name: call ?? "", variables: {} });
    Object.assign(frames[depth]?.variables ?? {}, variables);
  }
  return frames;
}

interface StepperProps {
  trace: Trace;
  onMark(mark: LineMark): void;
  onClose(): void;
}

const MOST_CALLS_NAMED = 6;

/** Moves through a trace. The editor marks the line. */
export function Stepper({ trace: { steps, source, isCut }, onMark, onClose }: StepperProps): VNode {
  const [at, setAt] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  const step = steps[at];
  useLayoutEffect(() => step && onMark({ line: step.line, kind: "step" }), [step, onMark]);
  useEffect(() => slider.current?.focus(), []);
  const frames = framesAt(steps, at);
  const names = frames.map(({ name }) => name).filter(Boolean);
  const moveTo = (to: number): void => setAt(Math.min(steps.length - 1, Math.max(0, to)));
  return (
    <div class="stack stepper">
      <div class="row">
        <IconButton icon="back" label="Step back" onClick={() => moveTo(at - 1)} />
        <input
          ref={slider}
          class="grow"
          type="range"
          aria-label="Step"
          aria-valuetext={`step ${at + 1}, line ${step?.line}`}
          min={0}
          max={steps.length - 1}
          value={at}
          onInput={(event) => moveTo(Number(event.currentTarget.value))}
          onKeyDown={({ key }) => key === "Escape" && onClose()}
        />
        <IconButton icon="next" label="Step forward" onClick={() => moveTo(at + 1)} />
        <span class="muted small count">
          {formatCount(at + 1)} of {formatCount(steps.length)}
        </span>
        <Button onClick={onClose}>Done</Button>
      </div>
      {step && (
        <>
          <pre class="code">
            <span class="muted">{step.line} </span> {source[step.line - 1]?.trim()}
          </pre>
          <dl class="values">
            {Object.entries(frames.at(-1)?.variables ?? {}).map(([name, text]) => (
              <Fragment key={name}>
                <dt class="mono">{name}</dt>
                <dd>{Object.hasOwn(step.variables, name) ? <mark>{text}</mark> : text}</dd>
              </Fragment>
            ))}
            {step.returned !== undefined && (
              <>
                <dt>Returns</dt>
                <dd>
                  <mark>{step.returned}</mark>
                </dd>
              </>
            )}
          </dl>
        </>
      )}
      {names.length > 1 && (
        <p class="muted small">
          {plural(names.length, "call")} deep: {names.length > MOST_CALLS_NAMED && "… › "}
          {names.slice(-MOST_CALLS_NAMED).join(" › ")}
        </p>
      )}
      {isCut && <p class="muted small">The run goes on after the last step here.</p>}
    </div>
  );
}
