import { cpp } from "@codemirror/lang-cpp";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: cpp(), indent: "    " };
