import { tagHighlighter, tags } from "@lezer/highlight";
import type { EditorLanguage } from "../../../runtime/languages/editor-language.ts";

/** code.css colours these classes. */
export const HIGHLIGHTER = tagHighlighter([
  { tag: [tags.keyword, tags.meta, tags.processingInstruction], class: "tok-keyword" },
  { tag: [tags.string, tags.character, tags.regexp], class: "tok-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "tok-number" },
  { tag: tags.comment, class: "tok-comment" },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "tok-type" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.macroName,
    ],
    class: "tok-function",
  },
]);

/** Undefined for a language that has no module, which is then edited as plain text. */
export async function loadEditorLanguage(id: string): Promise<EditorLanguage | undefined> {
  const loaded = await import(new URL(`${id}.editor.js`, import.meta.url).href).catch(() => undefined);
  return loaded?.editor;
}
