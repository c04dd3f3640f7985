import { go } from "@codemirror/lang-go";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: go(), indent: "\t" };
