import type { VNode } from "preact";

/** Strokes on a square of 16. */
const PATHS = {
  check: "M3 8.5l3.3 3.3L13 4.7",
  cross: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  play: "M5 3.2v9.6L12.6 8z",
  next: "M6 3.5L10.5 8 6 12.5",
  back: "M10 3.5L5.5 8l4.5 4.5",
  arrow: "M3 8h10M9 4l4 4-4 4",
  again: "M13 8a5 5 0 1 1-1.6-3.7M12 2v2.8H9.2",
  clock: "M8 2.2a5.8 5.8 0 1 0 0 11.6A5.8 5.8 0 0 0 8 2.2zM8 5v3.2l2 1.3",
  alert: "M8 2.2a5.8 5.8 0 1 0 0 11.6A5.8 5.8 0 0 0 8 2.2zM8 5.2v3.2M8 10.8v.01",
  ring: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3z",
  half: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3zM8 3v10M9.5 4v8M11 5v6",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.4 10.4l3.1 3.1",
  lock: "M3.5 7.2h9v6.3h-9zM5.5 7.2V5a2.5 2.5 0 0 1 5 0v2.2",
  moon: "M13.3 9.6A5.6 5.6 0 0 1 6.4 2.7a5.6 5.6 0 1 0 6.9 6.9z",
  sun: "M8 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4zM8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
};

export type IconName = keyof typeof PATHS;

/** Without a label it is decoration, which a screen reader leaves out. */
export function Icon({ name, label, tone = "" }: { name: IconName; label?: string | undefined; tone?: string }): VNode {
  return (
    <svg class={`icon ${tone}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function Spinner(): VNode {
  return <span class="spinner" aria-hidden="true" />;
}
