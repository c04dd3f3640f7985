import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import WebSocket from "ws";
import { folderWith, until } from "../support/kata.ts";
import { practiceWorkspace } from "../support/practice-workspace.ts";
import { serveIn } from "../support/serve.ts";

const outside = folderWith({ "mine.js": "// a secret\n" });
const workspace = practiceWorkspace();
let server = null;
let own = {};

function send(path, { method = "GET", headers = own, body, port = server.url.port } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request({ host: "127.0.0.1", port, path, method, headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    sent.on("error", reject).end(body);
  });
}

const call = (name, given, headers) => send(`/calls/${name}`, { method: "POST", headers, body: JSON.stringify(given) });

async function openEditor(opening, headers = own) {
  const socket = new WebSocket(`ws://${server.url.host}/editor`, { headers });
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  await once(socket, "open");
  socket.send(JSON.stringify({ kind: "open", ...opening }));
  await until(() => heard.some(({ kind }) => kind === "content" || kind === "refused"));
  return { socket, heard };
}

beforeAll(async () => {
  server = await serveIn(workspace);
  const { headers } = await send(`/${server.url.search}`, { headers: {} });
  own = { cookie: headers["set-cookie"][0].split(";")[0], origin: server.url.origin };
});

describe("who is answered", () => {
  it("turns the token into a cookie, and serves the page under a strict policy", async () => {
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{48}$/);
    const { status, headers } = await send(`/${server.url.search}`, { headers: {} });
    expect(status).toBe(200);
    expect(headers["set-cookie"][0]).toMatch(/HttpOnly; SameSite=Strict/);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers["content-security-policy"]).not.toContain("unsafe");
  });

  it("refuses every route without the token", async () => {
    const script = /src="([^"]+)"/.exec((await send("/")).text)[1];
    expect((await send(script)).status).toBe(200);
    for (const headers of [{}, { cookie: `${own.cookie}0` }, { cookie: own.cookie.replace(/=.*/, "=") }]) {
      for (const path of ["/", "/?token=", "/?token=wrong", script, "/elsewhere"])
        expect((await send(path, { headers })).status).toBe(401);
      expect((await call("today", {}, { ...headers, origin: own.origin })).status).toBe(401);
      await expect(openEditor({}, { ...headers, origin: own.origin })).rejects.toThrow("401");
    }
  });

  it("refuses another host or origin, even with the cookie", async () => {
    expect((await send("/", { headers: { ...own, host: `rebound.test:${server.url.port}` } })).status).toBe(403);
    for (const origin of [{ origin: "http://other.test" }, { origin: "http://127.0.0.1:1" }, { origin: "null" }, {}]) {
      const headers = { cookie: own.cookie, ...origin };
      expect((await call("today", {}, headers)).status).toBe(403);
      await expect(openEditor({}, headers)).rejects.toThrow("403");
    }
  });

  it.skipIf(process.platform !== "linux")("starts the browser with a token that works once", async () => {
    const tools = folderWith({ "xdg-open": '#!/bin/sh\necho "$1" > "$0.part"; mv "$0.part" "$0.given"\n' });
    chmodSync(join(tools, "xdg-open"), 0o755);
    const other = await serveIn(workspace, { flags: [], more: { PATH: tools + delimiter + process.env.PATH } });
    await until(() => existsSync(join(tools, "xdg-open.given")));
    const { search, port } = new URL(readFileSync(join(tools, "xdg-open.given"), "utf8"));
    expect(search).not.toBe(other.url.search);
    const statusOf = async () => (await send(`/${search}`, { headers: {}, port })).status;
    expect([await statusOf(), await statusOf()]).toEqual([200, 401]);
  });
});

describe("what a request can reach", () => {
  it("serves no file by its path", async () => {
    for (const path of ["/assets/../../package.json", "/assets/x/..%2f..%2fpackage.json", "/problems/../../etc/passwd"])
      expect((await send(path)).status).toBe(404);
    expect((await call("constructor", {})).status).toBe(404);
  });

  it("takes a file's name as a name", async () => {
    const { socket, heard } = await openEditor({ problem: "double", name: join(outside, "mine.js") });
    socket.close();
    expect(heard[0].file.path).toBe(workspace.own("mine.js"));
    expect(JSON.stringify(heard)).not.toContain("secret");
    const pasted = await call("paste", { id: "../../escaped", text: "x" });
    expect(pasted.status).toBe(400);
  });

  it("follows no link out of the workspace", async () => {
    mkdirSync(join(workspace.root, "solutions", "two-sum"));
    symlinkSync(join(outside, "mine.js"), join(workspace.root, "solutions", "two-sum", "mine.js"));
    symlinkSync(outside, join(workspace.root, "solutions", "three-sum"));
    for (const problem of ["two-sum", "three-sum"]) {
      const { socket, heard } = await openEditor({ problem });
      socket.close();
      expect(heard).toMatchObject([
        { kind: "refused", diagnostics: [{ message: expect.stringContaining("leads out of the workspace") }] },
      ]);
      expect((await call("history", { problem, restore: 1 })).text).toContain("leads out of the workspace");
    }
    expect(readdirSync(outside)).toEqual(["mine.js"]);
  });

  it("begins no interview, and adds no problem, through such a link", async () => {
    const paste = await call("paste", { id: "three-sum", text: "x" });
    expect(paste.text).toContain("leads out of the workspace");
    mkdirSync(join(workspace.root, "problems", "lists"));
    writeFileSync(
      join(workspace.root, "problems", "lists", "one.yaml"),
      "topics: [{ name: All, problems: [three-sum] }]",
    );
    expect((await call("mockStep", { step: "begin", list: "one" })).text).toContain("leads out of the workspace");
    expect(readdirSync(outside)).toEqual(["mine.js"]);
  });

  it("refuses what is too large or makes no sense, and goes on", async () => {
    const headers = { ...own, "content-length": 9 * 2 ** 20 };
    expect(await send("/calls/paste", { method: "POST", headers })).toMatchObject({
      status: 413,
      text: expect.stringContaining("at most 8 MB"),
    });
    expect((await send("/calls/today", { method: "POST", body: "{" })).status).toBe(400);
    const { socket, heard } = await openEditor({ problem: "double" });
    socket.send(JSON.stringify({ kind: "save", text: "x".repeat(2 ** 20 + 1), base: heard[1].text }));
    await until(() => heard.length === 3);
    expect(heard[2].diagnostics[0].message).toBe("a solution may have at most 1 MB");
    socket.on("error", () => {}).send("x".repeat(9 * 2 ** 20));
    await new Promise((closed) => socket.once("close", closed));
    expect((await call("today", {})).status).toBe(200);
  });
});

describe("ports", () => {
  it("moves from a busy one, unless it was named, and comes back to the one it last had", async () => {
    const [first, second] = [await serveIn(workspace, { port: null }), await serveIn(workspace, { port: null })];
    expect(second.url.port).not.toBe(first.url.port);
    await Promise.all([first.stop(), second.stop()]);
    expect((await serveIn(workspace, { port: null })).url.port).toBe(second.url.port);
    const busy = createServer().listen(0, "127.0.0.1");
    await once(busy, "listening");
    const { status, stderr } = await workspace.kata(`serve --no-open --port ${busy.address().port}`);
    busy.close();
    expect([status, stderr]).toEqual([2, expect.stringContaining("it is in use")]);
  });
});
