// The page's figures, and the engine's speed in the browser beside its native speed.
// With names as arguments, such as `load` or `engine`, it measures only those.

import { fileHost, native } from "./hosts.js";
import { bench, launch, PHONE, Visitor } from "./visitor.js";

const SLOWDOWN = 4;
const ROUNDS = 5;

const [browser, host] = [await launch(), await fileHost()];

function summary(times) {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)} (${sorted.length} times)`;
}

async function onPhone(options, measure) {
  const visitor = await Visitor.arrive(browser, { ...PHONE, reducedMotion: "no-preference", ...options });
  const devtools = await visitor.context.newCDPSession(visitor.page);
  const slowDown = (rate = SLOWDOWN) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  try {
    return await measure(visitor, slowDown, devtools);
  } finally {
    await visitor.context.close();
  }
}

/** From the click to the first task after the frame that shows its effect. */
async function timeTap(visitor, target) {
  const box = await target.boundingBox();
  await visitor.page.evaluate(() => {
    globalThis.timed = new Promise((resolve) => {
      const afterFrame = ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener("click", afterFrame, { once: true, capture: true });
    });
  });
  await visitor.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const time = await visitor.page.evaluate(() => globalThis.timed);
  await visitor.page.waitForTimeout(700);
  return time;
}

/** The points of a 15×15 game that nobody wins, from a place in it. */
function longGame(length, turnedBy = 0) {
  const points = [[], []];
  for (let index = 0; index < 225; index++) {
    const [column, row] = [index % 15, Math.floor(index / 15)];
    points[((column >> 1) + row) % 2].push("abcdefghijklmno"[column] + (row + 1));
  }
  return Array.from({ length }, (_, move) => points[move % 2][((move >> 1) + (move % 2 ? turnedBy : Math.floor(turnedBy / 100))) % 112]);
}

/** Runs in the page. */
function timeUntil(selector, text) {
  const check = (resolve) => {
    const isThere = [...document.querySelectorAll(selector)].some((element) => element.textContent === text);
    if (isThere && document.querySelector("#cover").hidden) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(() => check(resolve));
  };
  return new Promise(check);
}

const until = (visitor, ...what) => visitor.page.evaluate(`(${timeUntil})(...${JSON.stringify(what)})`);

const measures = {
  async load() {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await onPhone({}, async (visitor, slowDown, devtools) => {
        host.sent.clear();
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: -1 });
        await slowDown();
        await visitor.page.goto(host.url, { waitUntil: "commit" });
        await until(visitor, ".main", "Play the computer");
        await visitor.page.evaluate(() => document.querySelector(".main").click());
        times.push(await until(visitor, "h2", "Your turn"));
      });
    }
    const bytes = (isCounted) => [...host.sent].reduce((sum, [name, size]) => sum + (isCounted(name) ? size : 0), 0);
    const isEngine = (name) => /^(wuzi-engine|worker)/.test(name);
    console.log(`First visit to a playable board: ${summary(times)}`);
    console.log(`Bytes: ${bytes((name) => !isEngine(name))}, and then ${bytes(isEngine)} of the engine`);
  },

  tap: () =>
    onPhone({ settings: "confirm_moves = false" }, async (visitor, slowDown) => {
      await visitor.open(host.url);
      await visitor.click(/^Two players/);
      await slowDown();
      const times = [];
      for (const point of longGame(40)) times.push(await timeTap(visitor, visitor.point(point)));
      console.log(`Tap to stone: ${summary(times)}`);
    }),

  step: () =>
    onPhone({}, async (visitor, slowDown) => {
      await visitor.open(`${host.url}#game=${longGame(200).join("")}`);
      await slowDown();
      const times = [];
      for (const name of ["Previous move", "Next move"]) {
        for (let step = 0; step < 15; step++) times.push(await timeTap(visitor, await visitor.button(name)));
      }
      console.log(`A step near the end of 200 moves: ${summary(times)}`);
    }),

  library: () =>
    onPhone({ serviceWorkers: "block" }, async (visitor, slowDown) => {
      await visitor.open(`${host.url}#/library`);
      await visitor.give(/^Import/, "games.txt", Array.from({ length: 10_000 }, (_, number) => longGame(40, number).join("")).join("\n"));
      await visitor.see("10000 games");
      await visitor.click("Play");
      for (const rate of [1, SLOWDOWN]) {
        await slowDown(rate);
        const [starts, opens] = [[], []];
        for (let round = 0; round < ROUNDS; round++) {
          await visitor.page.goto("about:blank");
          await visitor.page.goto(host.url, { waitUntil: "commit" });
          const start = await until(visitor, ".main", "Play the computer");
          await visitor.page.evaluate(() => document.querySelectorAll("nav button")[3].click());
          starts.push(start);
          opens.push((await until(visitor, "p", "10000 games")) - start);
        }
        console.log(`10,000 games, slowed ${rate} times. Home: ${summary(starts)}. Then the library: ${summary(opens)}`);
      }
    }),

  async engine() {
    const page = await browser.newPage();
    await page.goto(`${host.url}icon.svg`);
    for (let round = 0; round < 3; round++) {
      const inBrowser = await bench(page);
      const outside = JSON.parse(await native("bench", "--json").expect(""));
      console.log({ inBrowser, outside, ratio: inBrowser.nodes_per_second / outside.nodes_per_second });
    }
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) await measures[name]();
await browser.close();
host.close();
