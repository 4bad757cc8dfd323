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

/** Games of 30 to 64 moves between the Owl and the Wolf. */
const REVIEWED = [
  "g8f7e8f8f9g7h7e10g10d7e9d9d8c8f11h9c7f10f5e5g6i8f6i6e6d6e7g5i7j7h5h6h11i12j6g11k5h8i5i9k7l8k9l9k8k6l5j5l7l12n5m6l4m3m5o5l6l3n4j8o3",
  "h8g8h9h7g9f9e10f10f11g10h11g11g12h13h12h10i9j9j10g7i7i8k10k9e9e12i10f13g13i12e11d11g14d10d12d7f14i11h14g6f5f7e7e8c6h5d9i4",
  "i9j8h8i7h6g7h7h9g8i6i8j9j10i10k8k9j7l9l10k10j11k11g6h5i5m9n9m8m10l11n7k7n10n8l5m6l6m4j4m3m5k13k12n13m12k5l4l3k3l2j2n6i1",
  "g7f6g6g5f7e7d8e8e9f8g9f9f10g11g10g8h7i7i8f5h5h6j8j7d7d10e11d12e10d11d13e12f12f13g14d5e5f4e3e4f3h4i3g4d4i4",
  "h8g8g7h7f9i9f8f7g9e9f10i7e11d12i10h10f12f11d10c9g10j8k7k9h6j9l9g6i8e8d9e6e7d5h9c4",
];

const measures = {
  async load() {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      // The copy for playing offline comes later, and on a busy machine would be counted.
      await onPhone({ serviceWorkers: "block" }, async (visitor, slowDown, devtools) => {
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

  review: () =>
    onPhone({}, async (visitor) => {
      const times = [];
      for (const game of REVIEWED) {
        await visitor.page.goto("about:blank");
        await visitor.open(`${host.url}#game=${game}`);
        const start = await visitor.page.evaluate(() => {
          document.querySelectorAll(".tabs button")[1].click();
          return performance.now();
        });
        await visitor.page.locator(".panel .plain").waitFor();
        times.push((await visitor.page.evaluate(() => performance.now())) - start);
      }
      console.log(`A review's first finding: ${summary(times)}`);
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
