import { extname } from "node:path";
import { upgradeWebSocket } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { WebSocket } from "ws";
import type { JudgeRequest } from "../engine/judge/setup.ts";
import { formatBytes } from "../problem/model/quantity.ts";
import type { Access, Served } from "./access.ts";
import type { Assets } from "./assets.ts";
import { reply } from "./calls.ts";
import { serveEditor } from "./editing.ts";
import { MAX_MESSAGE_BYTES } from "./message.ts";
import { mockSteps } from "./mock-steps.ts";
import { pageDocument } from "./page.ts";

const MEDIA_TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The paths that the page draws a screen for. */
const SCREENS = ["/", "/problems", "/problems/:id", "/add", "/mock", "/progress"];

/** These are private to the page, and may change in any release. */
export function routes(request: JudgeRequest, { guard }: Access, assets: Promise<Assets>): Hono<Served> {
  const callContext = { request, takeMockStep: mockSteps(request) };
  const app = new Hono<Served>();
  app.use(
    secureHeaders({ strictTransportSecurity: false, referrerPolicy: "same-origin", xFrameOptions: "DENY" }),
    guard,
  );

  app.on("GET", SCREENS, async (context) => {
    const { html, policy } = pageDocument(await assets, context.env.incoming.headers.host ?? "");
    return context.html(html, 200, { "Content-Security-Policy": policy, "Cache-Control": "no-store" });
  });

  app.get("/assets/:version/:name", async (context) => {
    const { version, files } = await assets;
    const name = context.req.param("name");
    const content = context.req.param("version") === version ? files.get(name) : undefined;
    if (content === undefined) return context.notFound();
    return context.body(content, 200, {
      "Content-Type": `${MEDIA_TYPES[extname(name)]}; charset=utf-8`,
      "Cache-Control": "private, max-age=31536000, immutable",
    });
  });

  const tooLarge = { message: `a request may have at most ${formatBytes(MAX_MESSAGE_BYTES)}`, help: "send less" };
  app.post(
    "/calls/:name",
    bodyLimit({ maxSize: MAX_MESSAGE_BYTES, onError: (context) => context.json({ diagnostics: [tooLarge] }, 413) }),
    async (context) => {
      const replied = await reply(context.req.param("name"), await context.req.text(), callContext);
      return replied ? context.json(replied, "diagnostics" in replied ? 400 : 200) : context.notFound();
    },
  );

  app.get(
    "/editor",
    upgradeWebSocket(() => ({ onOpen: (_, socket) => serveEditor(socket.raw as WebSocket, request) }), {
      onError: () => {},
    }),
  );
  return app;
}
