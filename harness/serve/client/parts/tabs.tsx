import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export interface Tab {
  id: string;
  title: ComponentChildren;
}

interface TabsProps {
  label: string;
  look: "lined" | "chips";
  tabs: Tab[];
  chosen: string;
  onChoose(id: string): void;
  /** Stands in the row of tabs, after them. */
  beside?: ComponentChildren;
  /** The chosen tab's panel. */
  children: ComponentChildren;
}

export function Tabs({ label, look, tabs, chosen, onChoose, beside, children }: TabsProps): VNode {
  const id = useId();
  const move = (event: KeyboardEvent): void => {
    const at = tabs.findIndex((tab) => tab.id === chosen);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const target = to === undefined ? undefined : tabs.at(to);
    if (!target) return;
    event.preventDefault();
    onChoose(target.id);
    document.getElementById(`${id}-${target.id}`)?.focus();
  };
  return (
    <div class={`tabs ${look}`}>
      <div class="tab-row">
        <div role="tablist" aria-label={label} onKeyDown={move}>
          {tabs.map((tab) => (
            <button
              key={tab.id}
              type="button"
              role="tab"
              id={`${id}-${tab.id}`}
              aria-selected={tab.id === chosen}
              aria-controls={id}
              tabIndex={tab.id === chosen ? 0 : -1}
              onClick={() => onChoose(tab.id)}
            >
              {tab.title}
            </button>
          ))}
        </div>
        {beside}
      </div>
      <div
        key={chosen}
        id={id}
        role="tabpanel"
        aria-labelledby={`${id}-${chosen}`}
        tabIndex={look === "lined" ? 0 : undefined}
      >
        {children}
      </div>
    </div>
  );
}
