import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { WebSocketServer } from "ws";
import type { JudgeRequest } from "../engine/judge/setup.ts";
import { setUp } from "../engine/judge/setup.ts";
import { messageOf, UserError } from "../problem/model/diagnostic.ts";
import { digest } from "../runtime/store/cache.js";
import { keep, recall } from "../runtime/store/remember.ts";
import { LOOPBACK, openAccess } from "./access.ts";
import { loadAssets } from "./assets.ts";
import { MAX_MESSAGE_BYTES } from "./message.ts";
import { routes } from "./routes.ts";

export interface ServeRequest extends JudgeRequest {
  /** Zero is any free one. Left out, the one that this workspace last had, or else the first that is free. */
  port?: number | undefined;
}

export interface Serving {
  address: string;
  /** The same with a token that works once, to start a browser with. */
  firstAddress: string;
  root: string;
}

const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => 5282 + index);

async function listen(server: Server, ports: number[]): Promise<number> {
  let cause = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "it is in use" : messageOf(error);
    }
  }
  throw new UserError({
    message: `cannot listen on port ${ports.at(-1)}: ${cause}`,
    help: "give another --port, or leave it out to have a free one chosen",
  });
}

/** A browser keeps settings and unsaved text by port, so a workspace gets the same one whenever it can. */
async function listenAsBefore(server: Server, root: string): Promise<number> {
  const key = `port-${digest(root)}`;
  const last = recall<number>(key);
  const port = await listen(server, [...(last ? [last] : []), ...USUAL_PORTS, 0]);
  keep(key, port);
  return port;
}

/** Serves the page until the process ends. */
export async function serve({ port: named, ...asked }: ServeRequest): Promise<Serving> {
  const { workspace, settings } = setUp(asked);
  const request = { ...asked, root: workspace.root };
  const [access, assets] = [openAccess(), loadAssets()];
  const server = createAdaptorServer({
    fetch: routes(request, access, assets).fetch,
    websocket: { server: new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }) },
  }) as Server;
  // Each open editor listens for the exit.
  process.setMaxListeners(0);
  const [port] = await Promise.all([
    named === undefined ? listenAsBefore(server, workspace.root) : listen(server, [named]),
    settings,
    assets,
  ]);
  const addressWith = (token: string): string => `http://${LOOPBACK}:${port}/?token=${token}`;
  return { address: addressWith(access.token), firstAddress: addressWith(access.firstToken), root: workspace.root };
}
