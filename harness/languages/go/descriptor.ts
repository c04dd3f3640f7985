import { javascript } from "../javascript/descriptor.ts";
import type { Language } from "../language.ts";

/** Not built yet: it claims no extension. */
export const go: Language = { ...javascript, id: "go", extensions: [] };
