import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./fixture.js";
import { PHONE } from "./visitor.js";

visit("a game goes out as a file and as a link, and comes back", { permissions: ["clipboard-read", "clipboard-write"] }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place("h8 i9 j8");
  await visitor.click("More", /^Copy a link/);
  await visitor.see("Copied");
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  await visitor.click("More", /^Save as/);
  const { name, path } = await visitor.download(/^SGF/);
  assert.match(name, /\.sgf$/);

  await visitor.page.goto("about:blank");
  await visitor.open(link);
  await visitor.hear(/j8/);

  await visitor.click("Library");
  await visitor.give(/^Open/, "broken.sgf", "(;GM[4]SZ[99])");
  await visitor.see(/broken\.sgf/);
  await visitor.click("OK");
  await visitor.give(/^Open/, "棋谱.sgf", await readFile(path));
  await visitor.hear(/j8/);
});

visit("a phone shares a board through its share sheet", PHONE, async (visitor, host) => {
  await visitor.page.addInitScript(() => (navigator.share = async ({ url }) => void (globalThis.shared = url)));
  await visitor.open(`${host.url}#game=h8i9`);
  await visitor.click("More", "Share this board");
  assert.equal(await visitor.page.evaluate(() => globalThis.shared), `${host.url}#game=h8i9`);
});

visit("a copy that the browser refuses is not called copied", {}, async (visitor, host) => {
  await visitor.page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await visitor.open(`${host.url}#game=h8i9`);
  await visitor.click("More", "Copy moves");
  await visitor.see(/did not allow copying.*h8i9$/);
  assert.equal(await visitor.page.getByRole("status").innerText(), "");
});

visit("names and comments stay text", {}, async (visitor, host) => {
  const markup = "<img src=x onerror=alert(1)>";
  await visitor.open(`${host.url}#game=${encodeURIComponent(`(;PB[${markup}];B[hh]C[${markup}]LB[aa:<b>])`)}`);
  await visitor.see(`${markup} vs White`);
  assert.equal(await visitor.page.getByRole("textbox").inputValue(), markup);
});

function drop(visitor, name, bytes) {
  const send = ([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  return visitor.page.evaluate(send, [name, [...Buffer.from(bytes, "latin1")]]);
}

visit("a file that is dropped on the page opens", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await drop(visitor, "moves.txt", "h8 i9 j8");
  await visitor.hear(/j8/);
});

visit("a file is reopened in another character set", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await drop(visitor, "game.sgf", "(;CA[gb2312]PB[\xd0\xa1\xc3\xa8];B[hh])");
  await visitor.see(/may be garbled/);
  await visitor.click("OK", "More", "Character set…", "Simplified Chinese (GBK)");
  await visitor.see(/小猫 vs White/);
});

visit("a pasted link from another site opens", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "https://renjuportal.com/board?mvs=778697");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visitor.hear(/j8/);
});
