import { UserError } from "../../problem/model/diagnostic.ts";
import { isVariableName } from "../../problem/model/identifier.ts";

/** The title and the function's name that an id suggests. */
export function namesFor(id: string): { title: string; name: string } {
  if (!/^[A-Za-z][\w-]{0,80}$/.test(id)) {
    throw new UserError({
      message: `\`${id}\` cannot be a problem's id`,
      help: "start with a letter and use letters, digits and hyphens, as in largest-value",
    });
  }
  const words = id.split(/[-_]+/).filter(Boolean);
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const camel = [words[0], ...capitalized.slice(1)].join("");
  return { title: capitalized.join(" "), name: isVariableName(camel) ? camel : "solve" };
}
