import assert from "node:assert/strict";
import { visit } from "./fixture.js";
import { network, serve, start } from "./hosts.js";
import { phone, Visitor } from "./visitor.js";

const INVITATION = /^http:.*#\w{32}$/;

/** Somebody else, on a device of their own. */
async function another(visitor, context, options = {}) {
  const other = await Visitor.arrive(visitor.context.browser(), options);
  context.after(() => other.context.close());
  return other;
}

async function giveName(visitor, name) {
  await visitor.click(/^Add your name/);
  await visitor.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await visitor.click("Done");
}

visit("a native player's invitation opens a game in the browser, which outlasts a reload", {}, async (visitor, _, context) => {
  const ada = start(context, "join", await serve(context), "--name=Ada");
  await visitor.open(await ada.expect("Invitation: "));
  await visitor.see("Ada to move");
  for (const [turn, column] of [..."abcd"].entries()) {
    ada.send(`${column}1`);
    await visitor.hear(`Black ${column}1`);
    if (column === "c") await visitor.reload();
    await visitor.see("Your turn");
    await visitor.place(`${column}8`);
    await ada.expect(`Move ${2 * turn + 2}: ${column}8`);
  }
  ada.send("e1");
  await Promise.all([visitor.see(/^Ada wins/), ada.expect("win")]);
  await visitor.click("Leave", "Library");
  await visitor.see(/^Ada vs/);
  assert.equal(await visitor.page.getByText(/^Ada vs/).count(), 1);
});

visit("the browser makes a room that a native player joins", {}, async (visitor, _, context) => {
  await visitor.open(await serve(context));
  await visitor.click("Online", /^New game/, "Create the game");
  await visitor.page.getByRole("img", { name: "The invitation as a QR code" }).waitFor();
  const bo = start(context, "join", await visitor.see(INVITATION), "--name=Bo");
  await visitor.see("Your turn");
  await visitor.place("h8");
  await bo.expect("Move 1: h8");
  bo.send("say 你好");
  await visitor.see("Bo: 你好");
});

visit("a second tab takes the seat, and the first can take it back", {}, async (visitor, _, context) => {
  const invitation = await start(context, "join", await serve(context), "--second").expect("Invitation: ");
  await visitor.open(invitation);
  await visitor.see("Your turn");
  const second = await visitor.context.newPage();
  await second.goto(invitation);
  await visitor.see(/opened in another tab/);
  await second.close();
  await visitor.click("OK", /^Guest 2 vs|vs Guest 2/);
  await visitor.see("Your turn");
});

visit("an invitation that was cut short says so", {}, async (visitor, _, context) => {
  await visitor.open(`${await serve(context)}#0123abc`);
  await visitor.see(/the invitation is incomplete/);
});

visit("Back asks before it leaves an online game", {}, async (visitor, _, context) => {
  const invitation = await start(context, "join", await serve(context), "--second").expect("Invitation: ");
  await visitor.open(invitation);
  await visitor.see("Your turn");
  await visitor.goBack();
  await visitor.see(/^Leave this game\?/);
  await visitor.click("Cancel");
  await visitor.page.waitForURL(invitation);
  await visitor.goBack();
  await visitor.see(/^Leave this game\?/);
  await visitor.click("Leave");
  await visitor.page.waitForURL("**/#/online");
});

visit("a move made into a silent connection arrives, and a reload without one comes back", {}, async (visitor, _, context) => {
  const url = await serve(context);
  const ada = start(context, "join", url, "--name=Ada", "--second");
  const way = await network(context, url);
  await visitor.open((await ada.expect("Invitation: ")).replace(url, way.url));
  await visitor.see("Your turn");
  way.isSilent = true;
  await visitor.place("h8");
  await visitor.see(/^No connection/);
  way.isSilent = false;
  await visitor.page.evaluate(() => dispatchEvent(new Event("online")));
  await ada.expect("Move 1: h8");

  way.isSilent = true;
  await visitor.reload();
  await visitor.see(/takes you back to your game/);
  ada.send("i9");
  way.isSilent = false;
  await visitor.see("Your turn");
  assert.deepEqual(await visitor.stones(), ["i9 White", "h8 Black"]);
});

visit("a host who opens their own invitation leaves the friend's seat free", {}, async (visitor, _, context) => {
  await visitor.open(await serve(context));
  await visitor.click("Online", /^New game/, "Create the game");
  const invitation = await visitor.see(INVITATION);
  const tab = await visitor.inNewTab();
  await tab.open(invitation);
  await tab.see("Waiting for an opponent");
  start(context, "join", invitation, "--name=Bo");
  await tab.see("Your turn");
});

visit("a guest gives a name, and line after line goes to the chat", {}, async (visitor, _, context) => {
  const ada = start(context, "join", await serve(context), "--name=Ada", "--second", "--rule=renju");
  await visitor.open(await ada.expect("Invitation: "));
  await giveName(visitor, "小明");
  await visitor.page.getByRole("textbox").click();
  for (const line of ["hello", "p is up"]) {
    await visitor.page.keyboard.type(`${line}\n`);
    await ada.expect(`小明: ${line}`);
  }
  assert.deepEqual(await visitor.stones(), []);
});

for (const [width, height] of [[320, 568], [360, 640], [412, 732], [390, 844]]) {
  visit(`a proposal's answers appear where no button was, at ${width}×${height}`, phone(width, height), async (visitor, _, context) => {
    const url = await serve(context);
    const ada = await another(visitor, context);
    await ada.open(url);
    await ada.click("Online", /^New game/, "Create the game");
    await visitor.open(await ada.see(INVITATION));
    await ada.see("Your turn");
    await ada.place("h8");
    await visitor.see("Your turn");
    await visitor.place("h9");
    const boxes = (selector) => visitor.page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    await visitor.see("Place at h9");
    const [before, [place]] = [await boxes("main button"), await boxes(".lead button")];
    await ada.click("Draw");
    await visitor.see("Accept");
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (const answer of await boxes(".panel .buttons button")) assert.deepEqual(before.filter((box) => overlap(box, answer)), []);
    assert.ok(Math.abs((await boxes(".lead button"))[0].top - place.top) < 8);
    await visitor.click("Decline");
    await ada.see(/has declined the draw/);
  });
}

visit("strangers are paired, rated and ranked, and a code carries one to another device", {}, async (visitor, _, context) => {
  const url = await serve(context);
  const players = [visitor, await another(visitor, context)];
  for (const [index, player] of players.entries()) {
    await player.open(`${url}#/online`);
    await giveName(player, ["Ada", "Bo"][index]);
    await player.click("Find an opponent");
  }
  if ((await visitor.see(/^(Your turn|Bo to move)$/)) !== "Your turn") players.reverse();
  for (const [index, player] of players.entries()) {
    await player.see("Your turn");
    await player.place(["h8", "h9"][index]);
  }
  const bo = players.find((player) => player !== visitor);
  await bo.click("Resign", "Resign");
  await visitor.see(/Rating \+162/);
  await visitor.click("Leave", /^Leaders/);
  await visitor.see("1. Ada · You");
  await visitor.click("Back", /^Ada Your name/, "Show my code");
  const laptop = await another(visitor, context);
  await laptop.open(await visitor.see(/#id-\w{32}$/));
  await laptop.click("Use this code");
  await laptop.see("You now play as Ada");
  assert.doesNotMatch(laptop.page.url(), /id-/);
  await laptop.click(/^Ada vs Bo/);
  await laptop.see("Ada wins");
});

visit("a club evening's link brings a player in, and its start takes both to their game", {}, async (visitor, _, context) => {
  await visitor.open(`${await serve(context)}#/online`);
  await visitor.click(/^Club evening/, "Open it");
  const bo = await another(visitor, context, phone(390, 844));
  await bo.open(await visitor.see(/^http:.*evening\/\w{32}$/));
  await giveName(bo, "Bo");
  await bo.click("Join the evening");
  await visitor.see("2. Bo");
  await visitor.reload();
  await visitor.click("Start round 1", "Resign");
  await visitor.click("Resign");
  await bo.click("Standings");
  await bo.see("First place: Bo");
});
