import { java } from "@codemirror/lang-java";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: java(), indent: "    " };
