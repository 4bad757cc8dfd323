// A person at the page, who finds things by their roles and names.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PATIENCE_MILLIS = Number(process.env.WUZI_PATIENCE ?? 60_000);

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const PHONE = phone(390, 844);

export function launch() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on PATH, and CHROMIUM is not set");
  return chromium.launch({ executablePath });
}

/** Runs `wuzi bench` in the engine's worker. */
export function bench(page) {
  return page.evaluate(async () => {
    const packed = await fetch("wuzi-engine.wasm.gz");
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

/** Runs in the page. A browser goes back in its own time, and does not say that it is on its way. */
function watchHistory() {
  const go = history.go.bind(history);
  history.go = (steps) => {
    globalThis.isGoingBack = true;
    go(steps);
  };
  addEventListener("popstate", () => (globalThis.isGoingBack = false));
}

export class Visitor {
  requests = [];
  errors = [];

  /** `settings` is TOML, as the released page stored it. The rest are Playwright's options. */
  static async arrive(browser, { settings, ...options } = {}) {
    const visitor = new Visitor();
    const usual = { viewport: { width: 1100, height: 700 }, locale: "en-GB", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...usual, ...options });
    context.setDefaultTimeout(PATIENCE_MILLIS);
    context.on("request", (request) => visitor.requests.push(request.url()));
    context.on("weberror", (error) => visitor.errors.push(error.error().stack));
    await context.addInitScript(watchHistory);
    if (settings !== undefined) {
      await context.addInitScript((toml) => location.host && (localStorage["wuzi/settings"] ??= toml), settings);
    }
    return Object.assign(visitor, { context, page: await context.newPage(), hasTouch: options.hasTouch });
  }

  /** The same person in another tab. */
  async inNewTab() {
    return Object.assign(new Visitor(), this, { page: await this.context.newPage() });
  }

  /** Waits for the page's own steps through the history, which a navigation would race with. */
  async waitForHistory() {
    await this.page.waitForFunction(() => !globalThis.isGoingBack);
  }

  async goBack() {
    await this.waitForHistory();
    await this.page.goBack();
  }

  async open(address) {
    await this.waitForHistory();
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.waitForHistory();
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.explain(this.page.locator("#cover").waitFor({ state: "hidden" }));
  }

  /** A failure says what was on the screen instead. */
  async explain(waiting) {
    return waiting.catch(async (cause) => {
      throw new Error(`${cause.message}\n${await this.page.locator("body").innerText()}\n${this.errors}`);
    });
  }

  /** Waits for exactly this text, or one that matches, and returns it. */
  async see(text) {
    const found = this.page.getByText(text, { exact: true }).and(this.page.locator(":visible:not(.spoken)"));
    return this.explain(found.first().innerText());
  }

  /** Waits until a screen reader has been told something that matches, and returns it all. */
  async hear(pattern) {
    return this.explain(this.page.locator("[aria-live]").filter({ hasText: pattern }).textContent());
  }

  /** An open dialog's, if there is one. Otherwise the screen's own comes before a place of that name. */
  async button(name) {
    const dialog = this.page.getByRole("dialog");
    const scope = (await dialog.count()) ? dialog : this.page;
    return scope.getByRole("button", { name, exact: true }).first();
  }

  async press(target) {
    await this.explain(this.hasTouch ? target.tap() : target.click());
  }

  async click(...names) {
    for (const name of names) await this.press(await this.button(name));
  }

  point(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
  }

  /** Presses points, such as "h8 i9". */
  async place(points) {
    for (const name of points.split(" ")) await this.press(this.point(name));
  }

  /** Those on the board, such as "h8 Black", in reading order. */
  async stones() {
    const cells = this.page.getByRole("gridcell", { name: /Black|White/ });
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(", ").slice(0, 2).join(" ")));
  }

  /** Presses a button that asks for files, and gives it this one. */
  async give(button, name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const name = download.suggestedFilename();
    // Beside the browser's own copy, it goes when that does.
    const path = `${await download.path()}-${name}`;
    await download.saveAs(path);
    return { name, path };
  }
}
