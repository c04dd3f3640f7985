import { python } from "@codemirror/lang-python";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: python(), indent: "    " };
