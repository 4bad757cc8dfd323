import assert from "node:assert/strict";
import { visit } from "./fixture.js";
import { PHONE } from "./visitor.js";

/** Plays far apart along the edges until the computer has won. */
async function lose(visitor, place, afterTwoMoves = async () => {}) {
  const edge = "a1 o15 a15 o1 h1 h15 a8 o8 d1 l15 a12 o4 l1 d15 a4 o12".split(" ");
  for (let turn = 1; ; turn++) {
    const taken = await visitor.stones();
    await place(edge.find((point) => !taken.some((stone) => stone.startsWith(`${point} `))));
    await visitor.page.getByRole("listitem").nth(2 * turn - 1).waitFor();
    if (/wins/.test(await visitor.hear(/Your turn|wins/))) return;
    if (turn === 2) await afterTwoMoves();
  }
}

visit("a whole game against the computer outlasts a reload", { settings: "think_ms = 200\n[setup]\nlevel = 10" }, async (visitor, host) => {
  await visitor.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.hasSounded ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this);
    };
  });
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  const reload = async () => {
    const stones = await visitor.stones();
    await visitor.reload();
    assert.deepEqual(await visitor.stones(), stones);
  };
  await lose(visitor, (point) => visitor.place(point), reload);
  await visitor.see("Computer, level 10 wins");
  assert.ok(await visitor.page.evaluate(() => globalThis.hasSounded));
  await visitor.reload();
  await visitor.click("Library");
  await visitor.see(/0 won, 1 lost/);
});

visit("a first visit offers an easy game, the rules, Renju, a clock and tic-tac-toe", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Chick");
  for (const [name, title] of [[/^Renju/, "Renju"], [/^On the clock/, "15×15 · 5 min + 3 s"], [/^Tic-tac-toe/, "3×3"]]) {
    await visitor.click(name);
    await visitor.see("Your turn");
    await visitor.see(title);
    await visitor.click("Home");
  }
  await visitor.click("How to play");
  await visitor.see(/^Take turns placing stones/);
});

visit("undo stops a computer that would think for a minute", { settings: "think_ms = 60000\n[setup]\nlevel = 10" }, async (visitor, host) => {
  const started = visitor.page.waitForEvent("worker");
  await visitor.open(`${host.url}#game=c3m13`);
  const worker = await started;
  await visitor.click("More", "Play on: Play the computer");
  await visitor.place("m3");
  await visitor.see(/is thinking/);
  await Promise.all([worker.waitForEvent("close"), visitor.click("Undo")]);
  await visitor.hear(/White m13\s+Your turn/);
});

visit("two computers play from a balanced opening to the end", { settings: 'pace_ms = 0\n[setup]\nsecond_watched_level = 1\nopening = "balanced"' }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.see("Level 7 : 1");
  await visitor.click(/^Watch computers/);
  await visitor.see("Computer A, level 7 wins");
});

visit("a game between two people is reviewed and analysed", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^Two players/);
  await visitor.place("h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12");
  await visitor.click("Review");
  await visitor.see("Move 9 lost the game for Black");
  await visitor.see(/^Accuracy/);
  await visitor.click("Previous move", "Previous move");
  await visitor.see(/^a1 missed a win by fours in 2/);
  await visitor.click("Previous move", "Analyse");
  await visitor.see(/^Win in 2/);
});

visit("a lesson takes one tap a move on its part of the board, and its stars outlast a reload", PHONE, async (visitor, host) => {
  await visitor.open(`${host.url}#/lesson/the-gap`);
  await visitor.see("Lesson 3 · 1 of 4");
  assert.equal(await visitor.page.getByRole("gridcell").count(), 49);
  for (const [point, button] of [["h8", "Continue"], ["h9", "Continue"], ["i7", "Continue"], ["h8", "Next lesson"]]) {
    await visitor.place(point);
    await visitor.click(button);
  }
  await visitor.see("Stop the four");
  await visitor.page.waitForURL("**/#/lesson/stop-the-four");
  await visitor.reload();
  await visitor.click("Back", "Learn");
  await (await visitor.button("The gap, lesson 3, 3 of 3 stars")).waitFor();
});

visit("the daily puzzle is answered by the worker", {}, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click(/^Daily puzzle/);
  await visitor.place("a1");
  await visitor.see(/^No: /);
  await visitor.see(/^Your puzzle rating: \d+ \(-/);
});

visit("on a phone a move is aimed, dragged and placed, and the board stays where it is", { ...PHONE, settings: "confirm_moves = true\n[setup]\nlevel = 4" }, async (visitor, host) => {
  const { page } = visitor;
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  const board = () => page.getByRole("grid").boundingBox();
  const first = await board();
  assert.ok(first.width > 0.93 * PHONE.viewport.width);
  await visitor.see("Tap a point to aim, and again to place");
  await visitor.place("h8");
  await visitor.see("Place at h8");

  const devtools = await visitor.context.newCDPSession(page);
  // The times make it a flick, however slow the machine is.
  let timestamp = Date.now() / 1000;
  const moves = ["f6", "e5", "c3", "a1"].map((point) => ["touchMove", point]);
  for (const [type, point] of [["touchStart", "h8"], ...moves, ["touchEnd"]]) {
    const box = point && (await visitor.point(point).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.016) });
  }
  await visitor.see("Place at a1");
  assert.deepEqual(await visitor.stones(), []);
  assert.deepEqual(await board(), first);
  await visitor.click("Place at a1");
  await visitor.hear(/White/);
  await visitor.click("Undo");

  await lose(visitor, (point) => visitor.place(`${point} ${point}`));
  await visitor.see("Computer, level 4 wins");
  assert.deepEqual(await board(), first);
  assert.ok((await (await visitor.button("Rematch")).boundingBox()).y > first.y + first.height);
});

visit("a game is played by keyboard alone, and all of it is announced", {}, async (visitor, host) => {
  const { keyboard } = visitor.page;
  const press = async (keys) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  const focused = () => visitor.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
  await visitor.open(host.url);
  for (let stop = 0; !(await focused()).startsWith("Two players"); stop++) {
    assert.ok(stop < 10);
    await press("Tab");
  }
  await press("Enter");
  await visitor.hear(/Player 1 to move/);
  await press("Tab Tab");
  assert.equal(await focused(), "h8");
  await press("Enter");
  await visitor.hear(/Black h8\s+Player 2 to move/);
  assert.equal(await focused(), "h8, Black, last move");
  const pair = "ArrowDown Space ArrowUp ArrowRight Enter";
  await press(`${pair} ${pair} t`);
  await visitor.hear(/Black has the open three h8–j8\./);
  await press(`${pair} ${pair}`);
  await visitor.hear(/Black l8\s+Player 1 wins\s+5 in a row/);
  await press("ArrowLeft");
  assert.equal(await focused(), "k8, Black, winning row");
});

visit("a name is typed through an input method", {}, async (visitor, host) => {
  await visitor.open(`${host.url}#/setup/two-players`);
  await visitor.page.getByRole("textbox").first().focus();
  const devtools = await visitor.context.newCDPSession(visitor.page);
  for (const [spelling, word] of [["xiao", "小"], ["さくら", "桜"]]) {
    for (let length = 1; length <= spelling.length; length++) {
      await devtools.send("Input.imeSetComposition", { text: spelling.slice(0, length), selectionStart: length, selectionEnd: length });
    }
    await devtools.send("Input.insertText", { text: word });
  }
  await visitor.click("Start");
  await visitor.see("小桜 to move");
});
