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

/** All that comes before the body of a page that stands alone. `policy` is its Content Security Policy. */
export function pageHead(title: string, policy: string, style: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${line(title)}</title>
<style>${style}</style>
</head>`;
}
