import { printableLine } from "../../problem/model/text.ts";

export type Attributes = Record<string, string | number | undefined>;

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Users' text as one line of markup. */
export const line = (text: string): string => escaped(printableLine(text));

/** A tenth of a pixel is finer than any screen shows. */
export const rounded = (pixels: number): number => Number(pixels.toFixed(1));

/** The children are markup, so text among them has to be escaped first. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}
