import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./fixture.js";
import { PHONE } from "./visitor.js";

const BOOK = "(;GN[花月];B[hh];W[hg](;B[ig]C[the strongest]LB[jh:a];W[jh])(;B[hf];W[ih]))";

async function importBook(visitor, host) {
  await visitor.open(host.url);
  await visitor.click("Library");
  await visitor.give(/^Import/, "book.sgf", BOOK);
  await visitor.click(/^花月/);
  await visitor.see(/^Black to move/);
}

visit("a book follows a mirrored line, is explored, and keeps its marks over a reload", PHONE, async (visitor, host) => {
  await visitor.page.addInitScript(() => (localStorage["wuzi/settings"] ??= "confirm_moves = false"));
  await importBook(visitor, host);
  await visitor.place("h8 h9 g9");
  assert.equal(await visitor.page.getByRole("textbox").inputValue(), "the strongest");
  await visitor.click("Explore", /^f8 · 花月/, "Edit", "Triangle");
  await visitor.place("h8");
  await visitor.page.getByRole("gridcell", { name: "h8, Black, △" }).waitFor();
  await visitor.reload();
  await visitor.page.getByRole("gridcell", { name: "h8, Black, △" }).waitFor();
  await visitor.press(visitor.page.locator(".tree g").last());
  await visitor.hear(/i8/);
});

visit("each picture and page is downloaded, and its module only then", { serviceWorkers: "block" }, async (visitor, host) => {
  await visitor.open(`${host.url}#game=${encodeURIComponent(BOOK)}`);
  await visitor.click("More", /^Export a picture/);
  assert.ok(!host.sent.has("wuzi-files.wasm.gz"));
  for (const [format, content] of [["PNG", /^.PNG/], ["SVG", /<svg/], ["GIF", /^GIF89a/], ["HTML", /the strongest/]]) {
    await visitor.click(format);
    const { path } = await visitor.download("Export");
    assert.match(await readFile(path, "utf8"), content);
  }
});

visit("the engine deepens a book in its worker", {}, async (visitor, host) => {
  await importBook(visitor, host);
  await visitor.click("To the end", "Explore", "Deepen", "Deepen from here");
  await visitor.see(/[2-9] positions searched/);
  await visitor.click("Stop");
  await visitor.reload();
  await visitor.see("Go on from here");
});
