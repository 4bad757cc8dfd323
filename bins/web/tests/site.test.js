import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./fixture.js";
import { native } from "./hosts.js";
import { bench } from "./visitor.js";

const alert = (visitor) => visitor.page.locator("[role=alert]:not(:empty)").innerText();

visit("the first load is small and from one host, and the next needs no host", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Play the computer");
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes < 5_000_000, `${bytes} bytes`);
  assert.deepEqual(visitor.requests.filter((url) => !url.startsWith(host.url)), []);
  const devtools = await visitor.context.newCDPSession(visitor.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  host.close();
  await visitor.page.reload();
  await visitor.click("Play the computer");
  await visitor.place("h8");
  await visitor.see(/^Move 2: /);
});

visit("the engine counts the same nodes as the native one", {}, async (visitor, host) => {
  await visitor.page.goto(`${host.url}icon.svg`);
  const [inBrowser, line] = await Promise.all([bench(visitor.page), native("bench", "--json").expect("")]);
  assert.deepEqual([inBrowser.nodes, inBrowser.simd], [JSON.parse(line).nodes, "simd128"]);
});

visit("a game goes out as a file and as a link, and comes back", { settings: "", permissions: ["clipboard-read", "clipboard-write"] }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click("Two players");
  await visitor.place("h8 i9 j8");
  await visitor.click("More", /^Copy a link/);
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  await visitor.click("More", /^Save as/);
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.click("Save")]);
  const buffer = await readFile(await download.path());
  assert.match(download.suggestedFilename(), /\.sgf$/);

  await visitor.page.goto("about:blank");
  await visitor.open(link);
  await visitor.see(/j8/);

  await visitor.open(host.url);
  await visitor.click("Library");
  const open = async (file) => {
    const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.click(/^Open/)]);
    await chooser.setFiles({ mimeType: "text/plain", ...file });
  };
  await open({ name: "broken.sgf", buffer: Buffer.from("(;GM[4]SZ[99])") });
  await visitor.see(/broken\.sgf/);
  await open({ name: "棋谱.sgf", buffer });
  await visitor.see(/j8/);
});

visit("without storage it says so, and plays on", {}, async (visitor, host) => {
  await visitor.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  await visitor.place("h8");
  await visitor.see(/nothing will be kept/);
  await visitor.see(/^Move 2: /);
});

visit("without WebGL it says so in the visitor's language", { locale: "zh-CN" }, async (visitor, host) => {
  await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visitor.open(host.url);
  assert.match(await alert(visitor), /需要 WebGL/);
});

visit("a failed download is named", {}, async (visitor, host) => {
  await visitor.page.route("**/wuzi.wasm.gz", (route) => route.fulfill({ status: 503 }));
  await visitor.open(host.url);
  assert.match(await alert(visitor), /could not be downloaded[^]*503/);
});

function drop(visitor, name, bytes) {
  const send = ([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  return visitor.page.evaluate(send, [name, [...Buffer.from(bytes, "latin1")]]);
}

visit("a file that is dropped on the page opens", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Play the computer");
  await drop(visitor, "moves.txt", "h8 i9 j8");
  await visitor.see(/j8/);
});

visit("a file is reopened in another character set", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Play the computer");
  await drop(visitor, "game.sgf", "(;CA[gb2312]PB[\xd0\xa1\xc3\xa8];B[hh])");
  await visitor.see(/may be garbled/);
  await visitor.click("More", "Character set…", "Simplified Chinese (GBK)");
  await visitor.see(/小猫 vs White/);
});

visit("a pasted link from another site opens", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Play the computer");
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "https://renjuportal.com/board?mvs=778697");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visitor.see(/j8/);
});
