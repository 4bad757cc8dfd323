// The engine's speed in the browser and natively, one after the other.

import { fileHost, native } from "./hosts.js";
import { bench, launch } from "./visitor.js";

const [browser, host] = [await launch(), await fileHost()];
const page = await browser.newPage();
await page.goto(`${host.url}icon.svg`);
for (let round = 0; round < 3; round++) {
  const inBrowser = await bench(page);
  const outside = JSON.parse(await native("bench", "--json").expect(""));
  console.log({ inBrowser, outside, ratio: inBrowser.nodes_per_second / outside.nodes_per_second });
}
await browser.close();
host.close();
