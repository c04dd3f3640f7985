import { randomBytes, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";

export type Served = { Bindings: HttpBindings };

export interface Access {
  /** For the printed address. */
  token: string;
  /** Works once. It is for the address that a browser is started with, which other users can read in the process list. */
  firstToken: string;
  guard: MiddlewareHandler<Served>;
}

export const LOOPBACK = "127.0.0.1";
const NO_TOKEN = "This page is private. Open the address that `kata serve` printed, with its token.\n";

function newToken(): string {
  return randomBytes(24).toString("hex");
}

function isToken(given: string | undefined, token: string): boolean {
  const [offered, wanted] = [Buffer.from(given ?? ""), Buffer.from(token)];
  return offered.length === wanted.length && timingSafeEqual(offered, wanted);
}

/** The server runs code, so it answers only the page that its owner opened. */
export function openAccess(): Access {
  const [token, firstToken] = [newToken(), newToken()];
  let isFirstSpent = false;

  const guard: MiddlewareHandler<Served> = async (context, next) => {
    const { headers, socket } = context.env.incoming;
    const port = socket.localPort;
    // Any other name may be a stranger's, pointed at this machine.
    const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${port}`).host);
    if (!hosts.includes(headers.host ?? "")) return context.text(`This server answers only as ${hosts[0]}.\n`, 403);
    // A page on another port is of the same site, so the browser would send it with the cookie.
    const onlyReads = /^(GET|HEAD)$/.test(context.req.method) && headers.upgrade === undefined;
    if (headers.origin !== `http://${headers.host}` && !(onlyReads && headers.origin === undefined))
      return context.text("This request comes from another page.\n", 403);

    // Cookies are shared among ports, and another kata may be on the next one.
    const cookie = `kata-${port}`;
    const offered = context.req.query("token");
    const isFirst = !isFirstSpent && isToken(offered, firstToken);
    isFirstSpent ||= isFirst;
    if (isFirst || isToken(offered, token)) setCookie(context, cookie, token, { httpOnly: true, sameSite: "Strict" });
    else if (!isToken(getCookie(context, cookie), token)) return context.text(NO_TOKEN, 401);
    return next();
  };
  return { token, firstToken, guard };
}
