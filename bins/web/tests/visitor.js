// A person at the page, who sees the widgets that `?inspect` lists.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PATIENCE_MILLIS = 90_000;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function launch() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on PATH, and CHROMIUM is not set");
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/** Runs `wuzi bench` in the engine's worker. */
export function bench(page) {
  return page.evaluate(async () => {
    const packed = await fetch("wuzi.wasm.gz");
    const bytes = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage({ module: await WebAssembly.compile(bytes) });
    worker.postMessage({ job: "bench" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
  });
}

export class Visitor {
  requests = [];
  errors = [];

  /** `settings` is TOML, for the first visit. The rest are Playwright's options. */
  static async arrive(browser, { settings, ...options } = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 900, height: 640 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MILLIS);
    context.on("request", (request) => visitor.requests.push(request.url()));
    context.on("weberror", (error) => visitor.errors.push(error.error().stack));
    if (settings !== undefined) {
      const store = (toml) => location.host && (localStorage["wuzi/settings"] ??= toml);
      await context.addInitScript(store, `reduce_motion = true\n${settings}`);
    }
    return Object.assign(visitor, { context, page: await context.newPage(), hasTouch: options.hasTouch });
  }

  async open(address) {
    const url = new URL(address);
    url.search = "inspect";
    await this.page.goto(url.href);
  }

  async texts() {
    return this.page.evaluate(() => (globalThis.widgets ?? []).map((widget) => widget.text));
  }

  /** Waits for a widget with exactly this text, or one that matches, to be there and at rest. */
  async see(text) {
    const source = text.source ?? `^${text.replace(/[^\w\s]/g, "\\$&")}$`;
    const find = (source) => globalThis.widgets?.findLast((widget) => new RegExp(source).test(widget.text));
    await this.page.waitForFunction(find, source).catch(async (cause) => {
      throw new Error(`no ${text} among ${JSON.stringify(await this.texts())}\n${this.errors}`, { cause });
    });
    await this.frames();
    return (await this.page.evaluate(find, source)) ?? this.see(text);
  }

  async frames() {
    for (let frame = 0; frame < 3; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async press(x, y) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async click(...texts) {
    for (const text of texts) {
      const { x, y, width, height } = await this.see(text);
      await this.press(x + width / 2, y + height / 2);
    }
  }

  /** Presses points of a 15×15 board, such as "h8 i9". */
  async place(points) {
    for (const point of points.split(" ")) {
      const { x, y, width, height } = await this.see(/^(Board|棋盘)$/);
      // The rim and the margin together are close enough to 6% that the nearest point is right.
      const step = (0.94 * width) / 15.2;
      const [column, row] = [point.charCodeAt(0) - "h".charCodeAt(0), Number(point.slice(1)) - 8];
      await this.press(x + width / 2 + column * step, y + height / 2 - row * step);
    }
  }
}
