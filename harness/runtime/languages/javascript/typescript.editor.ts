import { javascript } from "@codemirror/lang-javascript";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: javascript({ typescript: true }), indent: "  " };
