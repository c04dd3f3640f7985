// Runs a JVM on this process's standard streams, under a jdb that has the terminal, and ends as the JVM did.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, writeFileSync } from "node:fs";
import { ReadStream } from "node:tty";

/** @type {{ jdb: string[], java: string[], commands: string[], leftFile: string }} */
const { jdb, java, commands, leftFile } = JSON.parse(process.argv[2] ?? "");

// jdb listens and the JVM calls it, so that the JVM never offers its debugging port to other programs.
const listen = ["-connect", "com.sun.jdi.SocketListen:localAddress=127.0.0.1,port=0"];
const session = spawn(jdb[0] ?? "", [...jdb.slice(1), ...listen], { stdio: ["pipe", "pipe", "inherit"] });
const sessionEnded = once(session, "close");
session.stdin.on("error", () => {});

/** @returns {never} */
function leave() {
  writeFileSync(leftFile, "");
  process.exit(1);
}
process.on("SIGINT", leave);

/**
 * Resolves with the match once jdb has said it. What it says until then is start-up noise, shown only if it fails.
 * @param {RegExp} pattern
 * @returns {Promise<RegExpExecArray>}
 */
function heard(pattern) {
  let said = "";
  const fail = () => {
    process.stderr.write(said);
    leave();
  };
  return new Promise((resolve) => {
    /** @param {Buffer} chunk */
    const hear = (chunk) => {
      said += chunk;
      const found = pattern.exec(said);
      if (!found) return;
      session.off("close", fail).stdout.off("data", hear);
      resolve(found);
    };
    session.on("close", fail).stdout.on("data", hear);
  });
}

const [, port] = await heard(/Listening at address: \S*:(\d+)\s/);
const agent = `-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=127.0.0.1:${port}`;
const jvm = spawn(java[0] ?? "", [agent, ...java.slice(1)], { stdio: "inherit" });
const jvmEnded = once(jvm, "exit");
jvm.once("exit", () => session.stdin.end());
// A JVM that could not start would leave jdb listening for ever.
const stopListening = () => session.kill();
jvm.once("exit", stopListening);
await heard(/main\[1\]/);
jvm.off("exit", stopListening);

session.stdout.pipe(process.stderr);
session.stdin.write(`${[...commands, "cont"].join("\n")}\n`);
new ReadStream(openSync("/dev/tty", "r")).pipe(session.stdin);
const [[code, signal]] = await Promise.all([jvmEnded, sessionEnded]);
if (signal === "SIGINT" || code === 130) leave();
if (signal) process.kill(process.pid, signal);
process.exit(code ?? 1);
