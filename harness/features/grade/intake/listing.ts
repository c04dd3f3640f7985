import { messageOf } from "../../../problem/model/diagnostic.ts";
import { formatBytes, MEGABYTE } from "../../../problem/model/quantity.ts";
import { formatCount } from "../../../problem/model/text.ts";
import type { Piece } from "./download.ts";
import type { Entry } from "./entry.ts";
import { isZip, TOOL_FILES } from "./entry.ts";
import { openZip } from "./zip.ts";

const MAX_DEPTH = 12;
const MAX_ENTRIES = 50_000;
const MAX_ZIP_DEPTH = 3;
/** Of all the zips in one submission, as they are packed. They are held in memory while it is searched. */
const MAX_ZIP_BYTES = 100 * MEGABYTE;
const MAX_ZIPS = 100;

export interface ListedFile {
  /** From the submission's top, with forward slashes. A zip counts as a folder. */
  path: string;
  entry: Entry;
  /** As in `LmsName`. */
  upload?: number | undefined;
  isTyped?: boolean | undefined;
  /** It lies in a zip that lies in the submission. */
  isZipped: boolean;
  /** Set when the file is the course's own and not the student's. */
  ofCourse?: "reference" | "copy" | undefined;
}

export interface Listing {
  files: ListedFile[];
  /** The zips that could not be opened, each with the reason. */
  unopened: string[];
  /** Why the list may be incomplete, in which case no file can be called missing. */
  gap?: string | undefined;
}

/** Breadth first and bounded. No link is followed. */
export async function listSubmission(pieces: Piece[]): Promise<Listing> {
  const listing: Listing = { files: [], unopened: [] };
  const pending = pieces.map((piece) => ({ ...piece, zips: 0 }));
  const room = { bytes: MAX_ZIP_BYTES, zips: MAX_ZIPS };

  const opened = async ({ entry, zips }: (typeof pending)[number]): Promise<Entry> => {
    if (zips >= MAX_ZIP_DEPTH) throw new Error(`zips nest more than ${MAX_ZIP_DEPTH} deep`);
    if (room.zips-- <= 0 || entry.size() > room.bytes)
      throw new Error(`a submission may hold ${MAX_ZIPS} zips, and ${formatBytes(MAX_ZIP_BYTES)} of them`);
    room.bytes -= entry.size();
    return (await openZip(entry.location, MAX_ENTRIES, await entry.read(MAX_ZIP_BYTES))).top;
  };

  for (const item of pending) {
    const { path, entry, upload, isTyped, zips } = item;
    if (entry.kind === "other" && !path)
      return { ...listing, gap: "its folder is a symbolic link, and links are never followed" };
    if (entry.kind !== "folder" && !isZip(entry)) {
      listing.files.push({ path, entry, upload, isTyped, isZipped: zips > 0 });
      continue;
    }
    if (path.split("/").length > MAX_DEPTH) continue;
    if (pending.length > MAX_ENTRIES) {
      listing.gap = `it holds more than ${formatCount(MAX_ENTRIES)} files`;
      continue;
    }
    try {
      const folder = isZip(entry) ? await opened(item) : entry;
      for (const child of folder.children().filter(({ name }) => !TOOL_FILES.test(name))) {
        const inner = { entry: child, path: path ? `${path}/${child.name}` : child.name };
        pending.push({ ...item, ...inner, zips: zips + Number(isZip(entry)) });
      }
    } catch (error) {
      if (isZip(entry)) listing.unopened.push(`${path || entry.name} cannot be opened: ${messageOf(error)}`);
      else listing.gap = `${path || "its folder"} cannot be listed (${(error as NodeJS.ErrnoException).code})`;
    }
  }
  return listing;
}
