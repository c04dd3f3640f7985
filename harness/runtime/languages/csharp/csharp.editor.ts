import { LanguageSupport, StreamLanguage } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: new LanguageSupport(StreamLanguage.define(csharp)), indent: "    " };
