import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import axe from "axe-core";
import { visit } from "./fixture.js";
import { serve } from "./hosts.js";
import { tour } from "./tour.js";
import { phone } from "./visitor.js";

const LANGUAGES = readdirSync(new URL("../../../crates/app/locales", import.meta.url));

/** Runs in the page. What can be scrolled to counts as on the screen, except sideways. */
function layoutFaults() {
  const faults = [];
  const fault = (kind, element) => faults.push(`${kind}: ${element.ariaLabel ?? element.textContent}`);
  const root = document.querySelector("dialog") ?? document.querySelector(".frame");
  const isShown = (element) => element.checkVisibility() && !element.closest(".spoken, svg, select, textarea");
  const isWithin = (inner, outer, axis) => inner[axis[0]] > outer[axis[0]] - 1 && inner[axis[1]] < outer[axis[1]] + 1;
  const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: document.documentElement.clientHeight };
  if (document.documentElement.scrollWidth > screen.right) fault("the page scrolls sideways", root);

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!isShown(element) || !texts.currentNode.data.trim()) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const holder = element.closest("button, li, .player, header, .card, .hero, .lead, .part:not(.table > *), dialog, .frame");
    const box = holder.getBoundingClientRect();
    // A line's box may be taller than its letters.
    const letters = { top: text.top + 4, bottom: text.bottom - 4 };
    if (!isWithin(text, box, ACROSS) || (holder !== root && !isWithin(letters, box, DOWN))) fault("text overflows", element);
    if (!element.closest(".moves ol") && !isWithin(text, screen, ACROSS)) fault("text is off the screen", element);
  }
  for (const control of root.querySelectorAll("button, input, select, summary, [role=grid]")) {
    if (!control.checkVisibility()) continue;
    const box = control.getBoundingClientRect();
    const mustBeInSight = control.matches(".table > :not(.panel, .part) *, .places *, .main:not(.hero *), .question *, .alert *");
    if (!control.closest(".moves ol") && !isWithin(box, screen, ACROSS)) fault("off the screen", control);
    if (mustBeInSight && !isWithin(box, screen, DOWN)) fault("out of sight", control);
    if (Math.min(box.width, box.height) < 43.5) fault("too small for a finger", control);
  }
  return faults;
}

async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** `check` returns what is wrong with the screen that is shown. */
function everyScreen(name, options, language, check) {
  visit(name, options, async (visitor, _, context) => {
    const faults = [];
    await tour(visitor, await serve(context), language, async (screen) => {
      faults.push(...(await check(visitor.page)).map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

for (const language of LANGUAGES) {
  const options = { ...phone(360, 640), locale: language };
  everyScreen(`every screen fits 360×640 in ${language}`, options, language, (page) => page.evaluate(layoutFaults));
}

everyScreen("axe finds nothing serious under the starry theme, on a phone", phone(390, 844), "en", seriousFindings);
everyScreen("axe finds nothing serious under the wood theme, on a desktop", { settings: 'theme = "wood"' }, "en", seriousFindings);

visit("the check of the layout notices text that overflows and a button out of sight", phone(360, 640), async (visitor, host) => {
  await visitor.open(`${host.url}#game=h8`);
  await visitor.page.addStyleTag({ content: ".study .tabs button { width: 20px; flex: none; white-space: nowrap } .bar { translate: 0 60px }" });
  const faults = await visitor.page.evaluate(layoutFaults);
  assert.ok(faults.includes("text overflows: Analyse") && faults.includes("out of sight: Next move"), faults.join("\n"));
});
