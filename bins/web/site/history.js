// The browser's history. Each entry's state is its depth; `src/history.rs` decides what they say.

import { bookmarks, onHistory } from "./wuzi.js";

const BOOKMARKS_KEY = "wuzi/bookmarks";
/** A browser says nothing when it has no entry to go back to. */
const MOST_MOVE_MILLIS = 500;

let timer = 0;

/** @returns {number | undefined} */
const depth = () => history.state?.depth;
const address = () => location.hash.slice(1);

export function presentEntry() {
  const entry = { depth: depth() ?? 0, address: address() };
  try {
    const left = JSON.parse(sessionStorage.getItem(BOOKMARKS_KEY) ?? "{}");
    return left.depth === depth() && left.address === address() ? { ...entry, bookmarks: left.bookmarks } : entry;
  } catch {
    return entry;
  }
}

function leaveBookmarks() {
  try {
    sessionStorage.removeItem(BOOKMARKS_KEY);
    sessionStorage.setItem(BOOKMARKS_KEY, JSON.stringify({ depth: depth(), address: address(), bookmarks: bookmarks() }));
  } catch {
    // The address alone still leads to the screen.
  }
}

export function followHistory() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    clearTimeout(timer);
    onHistory(depth(), address());
  });
  addEventListener("pagehide", leaveBookmarks);
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && leaveBookmarks());
}

/** @param {number} depth @param {string} address @param {boolean} isNew */
export function showAddress(depth, address, isNew) {
  const url = location.pathname + (address === "/" ? "" : `#${address}`);
  try {
    history[isNew ? "pushState" : "replaceState"]({ depth }, "", url);
  } catch (error) {
    // Safari refuses more than a hundred in ten seconds.
    console.warn(error);
  }
}

/** @param {number} from @param {number} to */
export function goBack(from, to) {
  history.go(to - from);
  timer = setTimeout(onHistory, MOST_MOVE_MILLIS, to, "");
}
