import type { ComponentChildren, VNode } from "preact";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import { useTitle } from "../hooks.ts";
import { Meter } from "./controls.tsx";
import { Faults } from "./notice.tsx";

interface SheetProps {
  title: string;
  lead?: ComponentChildren;
  action?: ComponentChildren;
  fault?: Diagnostic[] | undefined;
  children?: ComponentChildren;
}

/** A screen that is read from top to bottom. */
export function Sheet({ title, lead, action, fault, children }: SheetProps): VNode {
  useTitle(title);
  return (
    <div class="sheet stack loose">
      <div class="row">
        <div class="grow">
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {action}
      </div>
      <Faults diagnostics={fault} />
      {children}
    </div>
  );
}

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Tally({ done, total, label }: { done: number; total: number; label: string }): VNode {
  return (
    <span class="tally">
      {done} / {total}
      <Meter done={done} total={total} label={label} />
    </span>
  );
}
