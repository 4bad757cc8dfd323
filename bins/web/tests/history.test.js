import assert from "node:assert/strict";
import { visit } from "./fixture.js";

const isAt = (visitor, title) => visitor.explain(visitor.page.getByRole("heading", { level: 1, name: title, exact: true }).waitFor());

visit("Back, Forward and reload keep the place", {}, async (visitor, host) => {
  const { page } = visitor;
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place("h8 i9");
  await page.waitForURL("**/#/game/1");
  await visitor.click("More", "Settings");
  await page.waitForURL("**/#/settings");
  await visitor.reload();
  await isAt(visitor, "Settings");
  await visitor.goBack();
  await visitor.hear(/White i9/);
  await visitor.goBack();
  await isAt(visitor, "Wuzi");
  await page.goForward();
  await visitor.hear(/White i9/);
  await page.goForward();
  await isAt(visitor, "Settings");
});

visit("the page's own way back leaves no entries behind", {}, async (visitor, host) => {
  await visitor.page.goto(`${host.url}icon.svg`);
  await visitor.open(host.url);
  await visitor.click("Learn", "Rating", "Library", "More", /^Help/, "Back", "Play");
  await isAt(visitor, "Wuzi");
  await visitor.page.waitForURL(host.url);
  await visitor.goBack();
  await visitor.page.waitForURL(`${host.url}icon.svg`);
});

visit("a game from a link keeps its address, and its move through a reload", {}, async (visitor, host) => {
  const link = `${host.url}#game=h8i9j8k9`;
  await visitor.open(link);
  await visitor.click("Previous move");
  await visitor.reload();
  await visitor.hear(/Black j8/);
  assert.equal(visitor.page.url(), link);
  await visitor.click("Next move", "Analyse");
  await visitor.reload();
  await visitor.see("Find a win");
  await visitor.hear(/White k9/);

  await visitor.page.goto(`${host.url}#game=a1b2`);
  await visitor.hear(/White b2/);
  // The new game takes the old one's entry, which the browser does in its own time.
  await visitor.page.waitForFunction(() => history.state?.depth === 1);
  await visitor.goBack();
  await isAt(visitor, "Wuzi");
});

visit("a game without a move yet outlasts a reload", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^Tic-tac-toe/);
  await visitor.see("Your turn");
  await visitor.reload();
  await visitor.see("Tic-tac-toe");
});

visit("a link to a game that is not here says so", {}, async (visitor, host) => {
  await visitor.open(`${host.url}#/game/7/review`);
  await visitor.see("There is no game 7");
  await visitor.page.waitForURL(host.url);
});

visit("Back closes a menu and nothing else", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place("h8");
  await visitor.page.waitForURL("**/#/game/1");
  await visitor.click("More");
  await visitor.goBack();
  await visitor.page.getByRole("dialog").waitFor({ state: "detached" });
  await visitor.page.waitForURL("**/#/game/1");
  assert.deepEqual(await visitor.stones(), ["h8 Black"]);
});

visit("a double press on a button places no stone on the board that it brings", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await (await visitor.button(/^Two players/)).dblclick({ position: { x: 20, y: 20 }, delay: 100 });
  await visitor.see("Player 1 to move");
  assert.deepEqual(await visitor.stones(), []);
});

visit("a reload gives no time back", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^On the clock/);
  await visitor.place("h8");
  await visitor.see("4:59");
  await visitor.reload();
  await visitor.see("Your turn");
  assert.match(await visitor.page.getByRole("timer").last().innerText(), /^4:/);
});
