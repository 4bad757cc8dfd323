import assert from "node:assert/strict";
import { visit } from "./fixture.js";
import { PHONE } from "./visitor.js";

/** Plays far apart along the edges until the computer has won. */
async function lose(visitor, place, afterTwoMoves = async () => {}) {
  const free = "a1 o15 a15 o1 h1 h15 a8 o8 d1 l15 a12 o4 l1 d15 a4 o12".split(" ");
  for (let number = 2; ; number += 2) {
    await place(free.shift());
    const { text } = await visitor.see(new RegExp(`^Move ${number}: |^Rematch$`));
    if (text === "Rematch") return;
    free.splice(0, Infinity, ...free.filter((point) => !text.endsWith(` ${point}`)));
    if (number === 4) await afterTwoMoves(text);
  }
}

const FULL_STRENGTH = "think_ms = 200\n[setup]\nlevel = 10";

visit("a whole game against the computer outlasts a reload", { settings: FULL_STRENGTH }, async (visitor, host) => {
  await visitor.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.hasSounded ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this);
    };
  });
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  await lose(
    visitor,
    (point) => visitor.place(point),
    async (lastMove) => {
      await visitor.page.reload();
      await visitor.click(/^Continue: /);
      await visitor.see(lastMove);
    },
  );
  await visitor.see("Computer, level 10 wins");
  assert.ok(await visitor.page.evaluate(() => globalThis.hasSounded));
  await visitor.page.reload();
  await visitor.click("Library");
  await visitor.see(/0 won, 1 lost/);
});

visit("undo stops a computer that would think for a minute", { settings: "think_ms = 60000\n[setup]\nlevel = 10" }, async (visitor, host) => {
  const started = visitor.page.waitForEvent("worker");
  await visitor.open(`${host.url}#game=c3m13`);
  const worker = await started;
  await visitor.click("More", "Play on: Play the computer");
  await visitor.place("m3");
  await visitor.see(/is thinking/);
  await Promise.all([worker.waitForEvent("close"), visitor.click("Undo")]);
  await visitor.see("Your turn");
  await visitor.see("Move 2: m13");
});

visit("two computers play to the end", { settings: "pace_ms = 0\n[setup]\nsecond_watched_level = 1" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click("Watch computers");
  await visitor.see("Computer A, level 7 wins");
});

visit("a game between two people is reviewed and analysed", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click("Two players");
  await visitor.place("h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12");
  await visitor.click("Review", "Turning point: 9. b1", "Previous move", "Previous move");
  await visitor.see(/^a1 missed a win by fours in 2/);
  await visitor.click("Previous move", "Analyse");
  await visitor.see(/^Win in 2/);
});

visit("a solved puzzle is still solved after a reload", { settings: "" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click("Learn", "First steps");
  await visitor.place("i12");
  await visitor.see("Solved!");
  await visitor.page.reload();
  await visitor.click("Learn");
  await visitor.see("1 of 12 solved");
});

visit("on a phone the board fills the width, and a move takes two taps", { ...PHONE, reducedMotion: "reduce" }, async (visitor, host) => {
  await visitor.open(host.url);
  await visitor.click("Play the computer");
  const [board, undo, more] = [await visitor.see("Board"), await visitor.see("Undo"), await visitor.see("More")];
  assert.ok(board.width > 0.97 * PHONE.viewport.width);
  assert.ok(undo.y > board.y + board.height && more.y + more.height < PHONE.viewport.height);
  await visitor.place("h8");
  assert.ok(!(await visitor.texts()).some((text) => text.startsWith("Move ")));
  await lose(visitor, (point) => visitor.place(`${point} ${point}`));
  await visitor.see("Computer, level 4 wins");
});
