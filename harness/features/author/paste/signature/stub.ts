import { type Definition, outlineOf } from "../../../../runtime/languages/outline.ts";
import { languageOf } from "../../../../runtime/languages/registry.ts";
import type { CodeBlock } from "../page/code.ts";
import { STUB_LANGUAGES, typeFromText } from "./type-names.ts";

/** A function, method or constructor, with its types as the language writes them. */
export interface Declaration {
  language: string;
  name: string;
  isConstructor: boolean;
  /** The class round it. */
  owner?: string | undefined;
  params: { name: string; type?: string | undefined }[];
  returns?: string | undefined;
  comment: string;
}

/** JSDoc, and the `:type nums: List[int]` of a docstring. */
function documented(comment: string, name?: string): string | undefined {
  const tags = [
    ...[...comment.matchAll(/@(param|returns?) *\{([^{}]*)\} *(\w*)/g)].map(([, tag, type, param]) => ({
      param: tag === "param" ? param : undefined,
      type,
    })),
    ...[...comment.matchAll(/:(?:type +(\w+)|rtype) *: *(.*)/g)].map(([, param, type]) => ({ param, type })),
  ];
  return tags.find(({ param }) => param === name)?.type?.trim();
}

const fromSnakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter) => letter.toUpperCase());
const fromCapitalised = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

/** For the languages whose stubs respell a problem's names: the way back. */
const PLAIN_NAMES: Record<string, (name: string) => string> = {
  rust: fromSnakeCase,
  go: fromCapitalised,
  csharp: fromCapitalised,
};

function toDeclaration(language: string, definition: Definition): Declaration {
  const { name, kind, scope, params = [], returns, comment = "" } = definition;
  const plain = PLAIN_NAMES[language] ?? String;
  return {
    language,
    name: plain(name),
    isConstructor: kind === "constructor",
    owner: scope.at(-1),
    params: params.map((param) => ({ name: plain(param.name), type: param.type ?? documented(comment, param.name) })),
    returns: returns ?? documented(comment),
    comment,
  };
}

/** A finished solution may name types of its own, which the examples have to stand in for, and shows if it returns. */
function asSolution(declaration: Declaration, { givesValue }: Definition, source: string): Declaration {
  const known = (text: string | undefined): string | undefined => {
    const type = typeFromText(declaration.language, text ?? "", { type: "graph" });
    const isAlias = (type?.items?.record ?? type?.record) !== undefined && !source.includes(".start");
    return type && !isAlias ? text : undefined;
  };
  const params = declaration.params.map(({ name, type }) => ({ name, type: known(type) }));
  return { ...declaration, params, returns: givesValue ? known(declaration.returns) : "void" };
}

/** What the code declares for others to call. Code in a language whose types kata cannot read declares nothing. */
export async function declarationsIn({ extension, source }: CodeBlock, isSolution = false): Promise<Declaration[]> {
  const language = languageOf(`stub${extension}`);
  if (!language || !STUB_LANGUAGES.includes(language.id)) return [];
  const { definitions } = await outlineOf(language, source);
  return definitions
    .filter(({ kind, name, params }) => kind !== "class" && params !== undefined && name !== "main")
    .filter(({ scope }) => !/Node$|^Interval$/.test(scope.at(-1) ?? ""))
    .toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic))
    .map((definition) => {
      const declaration = toDeclaration(language.id, definition);
      return isSolution ? asSolution(declaration, definition, source) : declaration;
    });
}

/** A statement lists a class's methods as Java would: "int get(int key) Returns ...". */
export function declarationsInWords(sentences: string[], className: string): Declaration[] {
  return sentences.flatMap((sentence) => {
    const [, returns, name, list] = /^(?:([\w<>[\]]+) )?(\w+) ?\(([^()]*)\)/.exec(sentence) ?? [];
    if (name === undefined || list === undefined) return [];
    const params = list.split(",").flatMap((param) => {
      const [, type, paramName] = /^\s*(?:(\S+) +)?([A-Za-z_]\w*)\s*$/.exec(param) ?? [];
      return paramName ? [{ name: paramName, type }] : [];
    });
    return [
      { language: "java", name, isConstructor: name === className, owner: className, params, returns, comment: "" },
    ];
  });
}
