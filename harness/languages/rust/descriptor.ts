import { javascript } from "../javascript/descriptor.ts";
import type { Language } from "../language.ts";

/** Not built yet: it claims no extension. */
export const rust: Language = { ...javascript, id: "rust", extensions: [] };
