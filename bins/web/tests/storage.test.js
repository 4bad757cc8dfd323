import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./fixture.js";
import { native } from "./hosts.js";

const fixture = (name) => readFile(new URL(`../../../crates/library/tests/data/${name}`, import.meta.url), "utf8");
const stored = (visitor, key) => visitor.page.evaluate((key) => localStorage.getItem(`wuzi/${key}`), key);

async function startGame(visitor, host, points) {
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place(points);
  await visitor.page.waitForURL(/#\/game\/\d+$/);
}

/** Checks what the fixtures of every format hold. */
async function assertHasEverything(visitor, host) {
  await visitor.open(`${host.url}#/rating`);
  await visitor.see(/^Rating 822, after 1 game/);
  await visitor.open(`${host.url}#/slots/two-players`);
  await visitor.see(/^2026-12-25 10:00/);
  await visitor.open(`${host.url}#/library/deleted`);
  await visitor.see("1 game");
  await visitor.click("Play", /^Continue/);
  await visitor.hear(/Black h8/);
  await visitor.click("Redo");
  await visitor.hear(/White i9/);
}

for (const format of [1, 2]) {
  visit(`what format ${format} kept in local storage moves over whole`, { settings: 'theme = "wood"' }, async (visitor, host) => {
    await visitor.page.goto(`${host.url}icon.svg`);
    const pairs = Object.entries(JSON.parse(await fixture(`pairs-${format}.json`)));
    await visitor.page.evaluate((pairs) => pairs.forEach(([key, text]) => localStorage.setItem(`wuzi/${key}`, text)), pairs);
    await visitor.open(host.url);
    await visitor.see("Continue");
    assert.equal(await visitor.page.locator("html").getAttribute("data-theme"), "wood");
    assert.deepEqual([await stored(visitor, "format"), await stored(visitor, "game/1")], ["3", null]);
    await visitor.reload();
    await assertHasEverything(visitor, host);
  });
}

visit("moves that the database never got outlast a closed tab", {}, async (visitor, host) => {
  await startGame(visitor, host, "h8");
  const blocker = await visitor.inNewTab();
  await blocker.page.goto(`${host.url}icon.svg`);
  const holdTheDatabase = (resolve) => {
    indexedDB.open("wuzi").onsuccess = ({ target }) => {
      const store = target.result.transaction("pairs", "readwrite").objectStore("pairs");
      const hold = () => (store.count().onsuccess = () => resolve(void hold()));
      hold();
    };
  };
  await blocker.page.evaluate(`new Promise(${holdTheDatabase})`);
  await visitor.place("i9 j8");
  await visitor.hear(/Black j8/);
  await visitor.page.close();
  await blocker.page.close();

  const later = await visitor.inNewTab();
  await later.open(`${host.url}#/library`);
  await later.see("1 game");
  await later.see("Unfinished · 3 moves");
  assert.deepEqual(await later.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal"))), []);
});

visit("two tabs keep each other's games and settings", {}, async (first, host) => {
  await startGame(first, host, "h8");
  const second = await first.inNewTab();
  await second.open(first.page.url());
  await Promise.all([first.place("i9 j8"), second.place("a1")]);
  await first.click("More", "Settings", "Wood");
  await second.click("More", "Show move numbers", "Library");
  await second.see("Unfinished · 3 moves");
  await second.see("Unfinished · 2 moves");
  await second.see("2 games");
  await first.page.getByRole("switch", { name: "Show move numbers", checked: true }).waitFor();
  await first.page.getByRole("switch", { name: "Mute" }).click();
  assert.match(await stored(first, "settings-3"), /theme = "wood"[^]*muted = true[^]*move_numbers = true/);
});

visit("a backup goes from the desktop to a browser, and back", {}, async (visitor, host) => {
  const backup = await fixture("backup-1.json");
  const games = JSON.parse(backup).games.length;
  await visitor.open(`${host.url}#/more`);
  await visitor.give(/^Restore/, "torn.json", backup.slice(0, 99));
  await visitor.see(/^torn\.json is not a Wuzi backup/);
  await visitor.click("OK", "More");
  await visitor.give(/^Restore/, "backup.json", backup);
  await visitor.see(`${games} games`);
  await visitor.click("More");
  const { name, path } = await visitor.download(/^Back up/);
  assert.match(name, /^wuzi-backup-[\d-]+\.json$/);
  await visitor.see(`${name} was passed to the browser. Look in its downloads`);
  assert.deepEqual(JSON.parse(await readFile(path, "utf8")), JSON.parse(backup));
  assert.equal(await native("library", "import", path).expect("Imported: "), `${games} new, 0 already stored`);
});

visit("without storage it says so, and plays on", {}, async (visitor, host) => {
  await visitor.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(globalThis, name, { get });
  });
  await visitor.open(host.url);
  await visitor.see(/nothing will be kept/);
  await visitor.click("OK", "Play the computer");
  await visitor.place("h8");
  await visitor.hear(/White/);
  await visitor.click("Learn", /^Start: /);
  await visitor.see(/Add the fifth stone/);
});

visit("a full storage says so, plays on, and stores the game once there is room", {}, async (visitor, host) => {
  const devtools = await visitor.context.newCDPSession(visitor.page);
  const origin = new URL(host.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place("h8");
  await visitor.see(/it is full/);
  await visitor.click("OK");
  await visitor.place("i9");
  await visitor.see(/^Not stored yet/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await visitor.page.waitForURL("**/#/game/1");
  await visitor.click("Library");
  await visitor.see("Unfinished · 2 moves");
});
