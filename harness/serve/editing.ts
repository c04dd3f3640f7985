import type { WebSocket } from "ws";
import * as z from "zod/mini";
import type { JudgeRequest } from "../engine/judge/setup.ts";
import { diagnose } from "../features/practice/diagnose.ts";
import type { OwnFile } from "../features/practice/editing/own-file.ts";
import { chooseOwnFile } from "../features/practice/editing/own-file.ts";
import type { FileEvent, SharedFile } from "../features/practice/editing/shared-file.ts";
import { shareFile } from "../features/practice/editing/shared-file.ts";
import type { Statement } from "../features/practice/statement.ts";
import type { Watch } from "../features/practice/watch.ts";
import { openWatch } from "../features/practice/watch.ts";
import type { Diagnostic } from "../problem/model/diagnostic.ts";
import { oneAtATime } from "../problem/model/one-at-a-time.ts";
import type { Warn } from "../runtime/workspace/history.ts";
import type { PageEvent } from "../views/page/page-events.ts";
import { pageEventOf } from "../views/page/page-events.ts";
import { readMessage } from "./message.ts";

const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const inputs = z.array(z.string()).check(z.maxLength(20));

const opening = z.object({
  kind: z.literal("open"),
  problem: z.string(),
  name: text,
  language: text,
  isFresh: flag,
  isReview: flag,
  /** To run beside the examples on every save. Left out, as in an interview, nothing is judged. */
  inputs: z.optional(inputs),
});

const schema = z.discriminatedUnion("kind", [
  opening,
  z.object({ kind: z.literal("save"), text: z.string(), base: z.string(), overrules: flag }),
  z.object({
    kind: z.literal("act"),
    command: z.union([
      z.enum(["run", "submit", "compare", "hint", "editorial", "solution"]),
      z.object({ besideExamples: inputs }),
      z.object({ trace: z.string() }),
    ]),
  }),
]);

export type Opening = z.output<typeof opening>;
export type EditorMessage = z.output<typeof schema>;

export type ServerMessage =
  /** The first message, unless it is `refused`. */
  { kind: "file"; file: OwnFile } | { kind: "refused"; diagnostics: Diagnostic[] } | FileEvent | PageEvent;

/** One editor's socket: it opens one file, keeps it in step with the disk and has it judged, until it closes. */
export function serveEditor(socket: WebSocket, request: JudgeRequest): void {
  const send = (message: ServerMessage | undefined): void => message && socket.send(JSON.stringify(message));
  let shared: SharedFile | undefined;
  let watch: Watch | undefined;
  let statement: Statement | undefined;

  const open = async ({ inputs, ...asked }: Opening): Promise<void> => {
    const warn: Warn = (message) => send({ kind: "warning", message });
    const file = await chooseOwnFile({ ...asked, root: request.root }, warn);
    send({ kind: "file", file });
    shared = shareFile(request.root, file.path, send);
    if (!inputs) return;
    watch = await openWatch({ ...request, problem: file.problem, file: file.path, besideExamples: inputs }, (event) => {
      if ("statement" in event) statement = event.statement;
      send(statement && pageEventOf(event, statement));
    });
  };

  const take = async (message: EditorMessage): Promise<void> => {
    if (message.kind === "open") return shared ? undefined : open(message);
    if (message.kind === "act") return watch?.act(message.command);
    // The watch would notice the save by itself, but later.
    if (shared?.save(message)) await watch?.act("run");
  };

  const queue = oneAtATime();
  const inTurn = (work: () => Promise<unknown>): Promise<unknown> =>
    queue(work).catch((error) => send({ kind: shared ? "error" : "refused", diagnostics: diagnose(error) }));
  socket.on("message", (data) => inTurn(() => take(readMessage(schema, String(data)))));
  socket.on("close", () => inTurn(() => Promise.all([shared?.close(), watch?.close()])));
  // Exiting ends the sockets unheard, and the problem's clock has to stop.
  const stopClock = (): void => void watch?.close();
  process.once("exit", stopClock);
  socket.on("close", () => process.off("exit", stopClock));
}
