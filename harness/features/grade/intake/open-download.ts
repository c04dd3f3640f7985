import { existsSync } from "node:fs";
import { encodeBytes } from "../../../problem/model/bytes.ts";
import { messageOf, UserError } from "../../../problem/model/diagnostic.ts";
import { realPath, recoverPath } from "../file-names.ts";
import { lmsNames, unwrapped, visibleIn } from "./download.ts";
import type { Entry } from "./entry.ts";
import { diskEntry, isZip } from "./entry.ts";
import type { OpenZip } from "./zip.ts";
import { openZip } from "./zip.ts";

const MAX_DOWNLOAD_ENTRIES = 100_000;

async function openGraded(given: string, graded: string): Promise<OpenZip> {
  const top = given && existsSync(encodeBytes(graded)) ? diskEntry(graded) : undefined;
  if (top?.kind === "folder") return { top, close() {} };
  if (!top || !isZip(top))
    throw new UserError({
      message: `${given} is not a folder or a zip`,
      help: "name the folder or zip that holds what is graded",
    });
  return openZip(graded, MAX_DOWNLOAD_ENTRIES).catch((error) => {
    throw new UserError({
      message: `cannot read ${given}: ${messageOf(error)}`,
      help: "download it again, or unpack it and name the folder",
    });
  });
}

/** A folder that holds nothing but the download, still packed, stands for it. */
async function packedDownloadIn(top: Entry): Promise<OpenZip | undefined> {
  const entries = top.name === "" ? [] : visibleIn(top).filter((entry) => entry.kind !== "file" || isZip(entry));
  const [only, other] = entries;
  if (!only || other || !isZip(only) || lmsNames(visibleIn(top)).size > 0) return undefined;
  const zip = await openZip(only.location, MAX_DOWNLOAD_ENTRIES).catch(() => undefined);
  if (zip && lmsNames(unwrapped(visibleIn(zip.top), true)).size > 0) return zip;
  zip?.close();
  return undefined;
}

/** The folder or zip that is graded. A zip's top has no name. */
export async function openDownload(given: string, isClass: boolean): Promise<OpenZip> {
  const named = await openGraded(given, realPath(recoverPath(given)));
  return (isClass && (await packedDownloadIn(named.top))) || named;
}
