import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { visit } from "./fixture.js";
import { native } from "./hosts.js";
import { bench } from "./visitor.js";

const alert = (visitor) => visitor.page.locator("#cover [role=alert]:not(:empty)").innerText();
const isOfflineReady = (visitor) => visitor.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("the first move needs 1.2 MB at most, and neither the engine, the puzzles nor another language", { serviceWorkers: "block" }, async (visitor, host) => {
  await visitor.page.route("**/wuzi-engine.wasm.gz", () => {});
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  await visitor.place("h8");
  await visitor.hear(/Black h8/);
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes <= 1_200_000, `${bytes} bytes`);
  assert.deepEqual([...host.sent.keys()].filter((name) => /\.(ftl|tsv)\.gz$/.test(name)), []);
  await visitor.click("More", "Settings");
  await visitor.page.getByRole("combobox", { name: "Language" }).selectOption({ label: "简体中文" });
  await visitor.see("语言");
  assert.equal(await visitor.page.locator("html").getAttribute("lang"), "zh-CN");
});

for (const [locale, tag, file] of [["zh-TW", "zh-Hant", "zh-Hant"], ["vi-VN", "vi", "vi"]]) {
  visit(`a browser in ${locale} gets that language alone`, { locale, serviceWorkers: "block" }, async (visitor, host) => {
    await visitor.open(host.url);
    assert.equal(await visitor.page.locator("html").getAttribute("lang"), tag);
    assert.equal(await visitor.page.locator("html").getAttribute("data-x-and-o"), String(tag === "vi"));
    assert.deepEqual([...host.sent.keys()].filter((name) => name.includes(".ftl")), [`${file}.ftl.gz`]);
  });
}

visit("all comes from one host, and after one visit none is needed", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await isOfflineReady(visitor);
  assert.deepEqual(visitor.requests.filter((url) => !url.startsWith(host.url)), []);
  const devtools = await visitor.context.newCDPSession(visitor.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  host.close();
  await visitor.reload();
  await visitor.click("Play the computer");
  await visitor.place("h8");
  await visitor.hear(/White/);
  await visitor.click("Learn", /^The gap/);
  await visitor.see(/Fill the gap/);
  await visitor.click("Learn", "Puzzles", /^Daily puzzle/);
  await visitor.see(/ to play and /);
  await visitor.click("More", /^Settings/);
  await visitor.page.getByRole("combobox", { name: "Language" }).selectOption({ label: "简体中文" });
  await visitor.see("语言");
});

visit("a visitor who has the released page cached gets the new one", {}, async (visitor, host) => {
  const present = host.site;
  host.site = fileURLToPath(new URL("released", import.meta.url));
  await visitor.page.goto(host.url);
  await isOfflineReady(visitor);
  host.site = present;
  await visitor.page.goto("about:blank");
  await visitor.page.goto(`${host.url}#game=h8i9`);
  await visitor.hear(/White i9/);
  await visitor.page.waitForURL(`${host.url}#game=h8i9`);
  assert.equal((await visitor.page.evaluate(() => caches.keys())).length, 1);
});

visit("the engine counts the same nodes as the native one", {}, async (visitor, host) => {
  await visitor.page.goto(`${host.url}icon.svg`);
  const [inBrowser, line] = await Promise.all([bench(visitor.page), native("bench", "--json").expect("")]);
  assert.deepEqual([inBrowser.nodes, inBrowser.simd], [JSON.parse(line).nodes, "simd128"]);
});

visit("an old browser is told so in the visitor's language", { locale: "zh-CN" }, async (visitor, host) => {
  await visitor.page.addInitScript(() => delete globalThis.DecompressionStream);
  await visitor.page.goto(host.url);
  assert.match(await alert(visitor), /浏览器版本过旧/);
});

visit("a failed download is named", {}, async (visitor, host) => {
  await visitor.page.route("**/wuzi.wasm.gz", (route) => route.fulfill({ status: 503 }));
  await visitor.page.goto(host.url);
  assert.match(await alert(visitor), /could not be downloaded[^]*503/);
});

visit("the engine and the puzzles are fetched again after a failure", { serviceWorkers: "block" }, async (visitor, host) => {
  await visitor.page.route(/wuzi-engine.wasm.gz|puzzles.tsv/, (route) => route.fulfill({ status: 503 }));
  await visitor.open(`${host.url}#/puzzles`);
  await visitor.see(/^puzzles.tsv.gz could not be downloaded/);
  await visitor.click("OK", "Play", "Play the computer");
  await visitor.place("h8");
  await visitor.see("Paused");
  await visitor.see(/503/);
  await visitor.page.unrouteAll();
  await visitor.click("OK", "OK", "Resume");
  await visitor.hear(/White/);
  await visitor.click("Learn", /^The gap/);
  await visitor.see(/Fill the gap/);
  await visitor.click("Learn", "Puzzles", /^Daily puzzle/);
  await visitor.see(/ to play and /);
});
