export { editor } from "../cpp/cpp.editor.ts";
