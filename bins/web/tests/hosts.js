// What the browser talks to: a plain file host, and the native program. Both are on loopback.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect, createServer as listen } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

const FOLDER = "/games/wuzi/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

function required(name) {
  if (!process.env[name]) throw new Error(`${name} is not set: see docs/reference/releases.md`);
  return process.env[name];
}

/** Serves the site from a sub-path, with no header but the type. `sent` has each file's size. */
export async function fileHost() {
  const host = { site: required("WUZI_WEB"), sent: new Map() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) && (await readFile(join(host.site, name)).catch(() => false));
    if (!bytes) return response.writeHead(404).end();
    host.sent.set(name, bytes.length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close });
}

/** Runs `wuzi` in a home of its own. */
export function native(...args) {
  const home = mkdtempSync(join(tmpdir(), "wuzi-"));
  const child = spawn(required("WUZI_PROGRAM"), [...args, "--lang=en"], {
    env: { ...process.env, WUZI_HOME: home, WUZI_LOG: "warn" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  child.on("close", () => rmSync(home, { recursive: true }));
  const reader = createInterface(child.stdout);
  const lines = on(reader, "line", { close: ["close"] });
  return {
    send: (line) => child.stdin.write(`${line}\n`),
    close: () => child.kill("SIGKILL"),
    /** What follows the text in the next line that has it. */
    async expect(text) {
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        const [line] = next.value;
        if (line.includes(text)) return line.slice(line.indexOf(text) + text.length);
      }
      throw new Error(`wuzi ended without saying "${text}"`);
    },
  };
}

/** The same, until the test ends. */
export function start(context, ...args) {
  const program = native(...args);
  context.after(program.close);
  return program;
}

/** Returns the address of the page. */
export const serve = (context) => start(context, "serve", "--listen=127.0.0.1:0").expect("Browsers can play at ");

/** Stands before a server. While `isSilent`, what is sent on a WebSocket is lost and nothing closes; the page still loads. */
export async function network(context, url) {
  const sockets = [];
  const proxy = listen((client) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    let isWebSocket = false;
    let isDead = false;
    for (const [from, to] of [[client, server], [server, client]]) {
      sockets.push(from);
      from.on("data", (bytes) => {
        isWebSocket ||= bytes.includes("Upgrade: websocket");
        isDead ||= isWebSocket && state.isSilent;
        if (!isDead) to.write(bytes);
      });
      from.on("close", () => isDead || to.destroy());
      from.on("error", () => {});
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  const state = { isSilent: false, url: `http://127.0.0.1:${proxy.address().port}/` };
  return state;
}
