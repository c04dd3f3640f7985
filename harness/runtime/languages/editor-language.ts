import type { LanguageSupport } from "@codemirror/language";

/** What a language's `ID.editor.ts` exports as `editor`. Only the browser loads that file. */
export interface EditorLanguage {
  support: LanguageSupport;
  /** For a file that has no indented line to go by. */
  indent: string;
}
