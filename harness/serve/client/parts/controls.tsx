import type { ComponentChildren, VNode } from "preact";
import type { LanguageName } from "../../../features/practice/stub-language.ts";
import type { IconName } from "./icon.tsx";
import { Icon } from "./icon.tsx";

interface ButtonProps {
  look?: "primary" | "quiet" | "plain";
  icon?: IconName;
  title?: string;
  disabled?: boolean | undefined;
  /** Left out, it submits its form. */
  onClick?(): void;
  children: ComponentChildren;
}

export function Button({ look = "plain", icon, children, ...rest }: ButtonProps): VNode {
  return (
    <button type={rest.onClick ? "button" : "submit"} class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SelectProps {
  /** Left out where a `Field` names it. */
  label?: string;
  value: string;
  options: (readonly [value: string, title: string])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): VNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function LanguageSelect({
  languages,
  ...rest
}: Omit<SelectProps, "options"> & { languages: LanguageName[] }): VNode {
  return <Select label="Language" options={languages.map(({ id, title }) => [id, title])} {...rest} />;
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function MinutesField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput(value: string): void;
}): VNode {
  return (
    <Field label={label}>
      <input
        type="number"
        required
        min={1}
        max={24 * 60}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Meter({ done, total, label }: { done: number; total: number; label: string }): VNode {
  return <progress max={total || 1} value={done} aria-label={label} />;
}
