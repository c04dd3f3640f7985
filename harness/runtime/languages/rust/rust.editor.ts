import { rust } from "@codemirror/lang-rust";
import type { EditorLanguage } from "../editor-language.ts";

export const editor: EditorLanguage = { support: rust(), indent: "    " };
