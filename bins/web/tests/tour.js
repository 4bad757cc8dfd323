// A walk through every screen, in any language: buttons are found by their keys in the Fluent files.

import { readFileSync } from "node:fs";
import { Visitor } from "./visitor.js";

/** The names are long, and in three scripts. */
const GAME = "(;GM[4]SZ[15]PB[Maximiliana Featherstonehaugh]PW[欧阳修远 Żółć]EV[The club's winter championship]DT[2026-12-25];B[hh];W[hg];B[gg];W[ig];B[ii];W[if];B[ao];W[je];B[bo];W[gh];B[am];W[kd])";

function wordsOf(language) {
  const source = readFileSync(new URL(`../../../crates/app/locales/${language}/interface.ftl`, import.meta.url), "utf8");
  const patterns = new Map([...source.matchAll(/^([\w-]+) = (.*(?:\n[ }].*)*)/gm)].map(([, key, text]) => [key, text]));
  /** It matches the start of a name, with anything for a variable. */
  return (key) => {
    const parts = patterns.get(key).split(/\{(?:[^{}]|\{[^{}]*\})*\}/);
    return new RegExp(`^${parts.map((part) => part.replace(/[.*+?()[\]\\]/g, "\\$&")).join(".*")}`);
  };
}

function handsOf(visitor, language) {
  const words = wordsOf(language);
  return {
    words,
    click: (...keys) => visitor.click(...keys.map(words)),
    see: (key) => visitor.see(words(key)),
    place: (point) => visitor.place(visitor.hasTouch ? `${point} ${point}` : point),
  };
}

/** Calls `look` with the name of each screen while it is shown. `url` is a Wuzi server's. */
export async function tour(visitor, url, language, look) {
  const { page } = visitor;
  const { words, click, see, place } = handsOf(visitor, language);
  const go = (key) => visitor.press(page.getByRole("navigation").getByRole("button", { name: words(key) }));
  const unfold = () => visitor.press(page.locator("summary"));

  await visitor.open(url);
  await look("home");
  await click("action-how-to-play");
  await look("help");
  await click("action-back", "setup-for");
  await unfold();
  await look("set-up");
  await click("action-back", "variant-timed");
  await place("h8");
  await visitor.hear(words("color-white"));
  await look("game");
  await visitor.place("a1");
  await look("aiming");
  await click("action-more");
  await look("menu");
  await click("action-slots", "slot-save-in");
  await see("note-slot-saved");
  await click("action-more", "action-slots");
  await look("slots");
  await click("action-back", "action-resign");
  await look("question");
  await click("action-resign");
  await look("result");
  await click("action-home", "preset-tic-tac-toe");
  await visitor.place("b2");
  await visitor.hear(words("color-white"));
  await look("tic-tac-toe");
  await click("action-home");
  // It comes from the library, and pushes the modes down.
  await see("action-continue");
  await click("mode-watch", "action-pause");
  await look("watching");
  await click("action-home");
  await see("home-unfinished");
  await look("home with games");

  await go("action-library");
  await visitor.give(words("action-open"), "broken.sgf", "(;GM[4]SZ[99])");
  await visitor.see(/broken\.sgf/);
  await look("alert");
  await click("action-ok");
  await visitor.give(words("action-open"), "game.sgf", GAME);
  await see("tab-moves");
  await look("replay");
  await click("action-more", "action-save-as");
  await look("formats");
  await click("action-close", "action-review");
  await see("review-accuracy");
  await look("review");
  await click("action-try-again");
  await look("second try");
  await click("action-back", "action-analysis");
  await see("search-effort");
  await look("analysis");
  await click("tab-edit", "mark-text");
  await look("editing");
  await click("tool-details");
  await look("details");
  await click("action-more", "tool-export");
  await look("export");
  await click("action-first", "tab-explore");
  await page.locator(".explorer li").first().waitFor();
  await look("explorer");
  await click("tool-find");
  await look("find");
  await click("action-back", "action-branch-out", "tab-explore", "tool-merge");
  await look("merge");
  await click("action-back", "tool-deepen");
  await look("deepen");
  await click("action-back", "tool-drill", "drill-as");
  await look("drill");
  await click("action-more", "library-position");
  await see("library-next-moves");
  await look("position search");
  await go("action-library");
  await see("library-all");
  await unfold();
  await look("library");
  await click("action-editor");
  await place("h8");
  await look("editor");
  await click("action-back");

  await go("place-learn");
  await see("course-done");
  await look("course");
  await click("course-start");
  await see("lesson-place");
  await look("lesson");
  await visitor.place("j8");
  await see("lesson-won");
  await look("solved");
  await click("action-back", "tab-puzzles");
  await look("puzzles");
  await click("set-daily");
  await see("puzzles-rating");
  await place("a1");
  await see("action-retry");
  await look("puzzle");
  await click("action-back", "set-rush");
  await see("rush-score");
  await look("rush");
  await click("action-back", "tab-opponents");
  await look("opponents");
  await click("action-rating");
  await look("rating");
  await go("action-more");
  await look("more");
  await click("action-settings");
  await look("settings");

  await go("action-online");
  await onlineTour(visitor, language, look);
}

/** From the lobby. */
export async function onlineTour(visitor, language, look) {
  const { page } = visitor;
  const { words, click, see, place } = handsOf(visitor, language);
  await see("lobby-quick");
  await look("lobby");
  await click("action-add-name");
  await page.getByRole("textbox").fill("Maximiliana Featherstonehaugh");
  await look("name");
  await click("action-done", "action-seek");
  await look("seeking");
  await click("action-stop-seeking", "evening");
  await look("new evening");
  await click("action-open-evening");
  await see("evening-players");
  await look("evening");
  await click("action-back", "action-invite");
  await visitor.press(page.getByRole("switch", { name: words("invite-rated") }));
  await look("new room");
  await click("action-create");
  await see("online-waiting");
  await look("invitation");
  const friend = await Visitor.arrive(page.context().browser());
  await friend.open(await visitor.see(/^http:.*#\w{32}$/));
  await see("status-your-turn");
  await place("h8");
  await friend.see("Your turn");
  await friend.place("h9");
  await see("status-your-turn");
  await look("online game");
  await click("action-chat");
  await page.getByRole("textbox").fill("Good luck, 加油！");
  await click("action-send");
  await look("chat");
  await click("phrase-luck");
  await friend.click("Draw");
  await see("action-accept");
  await look("proposal");
  await friend.context.close();
  await see("online-away-claim");
  await look("opponent away");
  await click("action-resign");
  await click("action-resign");
  await see("action-rematch");
  await look("online result");
  await click("action-leave", "leaders");
  await visitor.see(/^2\. Maximiliana/);
  await look("leaders");
  await click("action-back");
  await visitor.click(new RegExp(`^Maximiliana Featherstonehaugh (?!${words("versus").source.split(".*")[1].trim()})`));
  await click("action-show-code");
  await look("profile");
}
