import type { Fault } from "../../../problem/model/verdict.ts";
import type { BuildRequest } from "../language.ts";
import { compileFault, TOO_MUCH_STATIC_DATA } from "./build-result.ts";
import { SOURCE_STEM } from "./layout.ts";

/** Cuts the log of GCC or clang down to what is about the solution's own files. */

interface Remark {
  /** The file and, after it, the line and column. */
  place: string;
  isOwn: boolean;
  isError: boolean;
  text: string;
  /** The quoted source, with its marks. */
  excerpt: string[];
}

const REMARK = /^((?:\.\/)?(\S.*?):\d+(?::\d+)?): (.*)$/;
const TOO_LARGE =
  /relocation truncated to fit|relocation \S+ out of range|failed to convert GOTPCREL|too large for field/;

function readRemarks(log: string, { helpers }: BuildRequest): Remark[] {
  const remarks: Remark[] = [];
  let last: Remark | undefined;
  for (const line of log.split("\n")) {
    const [, place, file = "", text = ""] = (!/^In file included|^\s/.test(line) && REMARK.exec(line)) || [];
    if (place !== undefined) {
      const isOwn = file.startsWith(SOURCE_STEM) || helpers.some(({ name }) => name === file);
      last = { place, isOwn, isError: /^(fatal )?error: /.test(text), text, excerpt: [] };
      remarks.push(last);
    } else if (
      /^In file included|^\S+: (In|At) |^\d+ errors? generated|^compilation terminated|^fatal error: too/.test(line)
    )
      last = undefined;
    else if (line) last?.excerpt.push(line);
  }
  return remarks;
}

/** An error inside a library's template is put at the nearest line of the solution that led to it. */
function ownErrors(log: string, request: BuildRequest): string[] {
  const remarks = readRemarks(log, request);
  const leadsToError = ({ isOwn, text }: Remark): boolean =>
    isOwn && /required from|requested here|required here/.test(text);
  let cause: Remark | undefined;
  const errors = remarks.flatMap((remark, index) => {
    if (leadsToError(remark) && !remark.text.startsWith("note:")) cause = remark;
    if (!remark.isError) return [];
    const next = remarks.findIndex(
      (later, at) => at > index && (later.isError || /^ +(recursively )?required/.test(later.text)),
    );
    const notes = remarks.slice(index + 1, next < 0 ? undefined : next).filter(({ isOwn }) => isOwn);
    const site = remark.isOwn ? remark : (notes.find(leadsToError) ?? cause);
    if (!site) return [];
    const explained = remark.isOwn ? notes.slice(0, 2).map(({ place, text }) => `${place}: ${text}`) : [];
    return [[`${site.place}: ${remark.text}`, ...site.excerpt, ...explained].join("\n")];
  });
  return [...new Set(errors)];
}

export function countOwnErrors(log: string, request: BuildRequest): number {
  return ownErrors(log, request).length;
}

function linkErrors(log: string): string[] {
  const missing = log.matchAll(
    /(?:(kata-solution\.\w+:\d+):.*)?(?:undefined reference to [`'](.+)'|undefined symbol: (.+)|^ +"_?(.+)", referenced from)/gm,
  );
  const errors = [...missing].map(([, place, ...names]) => {
    const name = names.find(Boolean);
    if (name === "main") return "error: there is no main function, which a program needs";
    return `${place ? `${place}: ` : ""}error: ${name} is used but never defined`;
  });
  return [...new Set(errors)];
}

export function faultOfLog(log: string, request: BuildRequest): Fault {
  const own = ownErrors(log, request);
  if (own.length === 0 && TOO_LARGE.test(log)) return TOO_MUCH_STATIC_DATA;
  const errors = own.length > 0 ? own : linkErrors(log);
  return compileFault(errors.length > 0 ? errors.join("\n") : log, request.source);
}
