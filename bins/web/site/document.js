// What follows each drawing and cannot be said in HTML: focus, scrolling and modal dialogs.

/** @type {Map<string, number>} How far each screen was scrolled when it was left. */
const scrolled = new Map();
let shownScreen = "";
/** @type {Element | null} */
let shownMove = null;
/** @type {Element | null} What had the focus before a dialog opened. */
let opener = null;
/** @type {string | undefined} */
let wantedFocus;

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => document.querySelector(selector);

/** @param {Element} element @param {string} name @param {string} value */
function setIfOther(element, name, value) {
  if (element.getAttribute(name) === value) return false;
  element.setAttribute(name, value);
  return true;
}

function followDialog() {
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) {
    opener ??= document.activeElement;
    dialog.showModal();
  } else if (!dialog && opener) {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    opener = null;
  }
}

function keepNewsInSight() {
  const chat = find(".chat");
  if (chat && setIfOther(chat, "data-last", chat.textContent ?? "")) {
    chat.scrollTop = chat.scrollHeight;
  }
  const move = find(".moves [aria-current]");
  const list = move?.closest("ol");
  if (move && list && move !== shownMove) {
    list.scrollTo(move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2, move.offsetTop - list.clientHeight / 2);
  }
  shownMove = move;
  const node = find(".tree [data-current]");
  const tree = node?.closest(".tree");
  if (node && tree && setIfOther(tree, "data-at", node.getAttribute("transform") ?? "")) {
    const [inner, outer] = [node.getBoundingClientRect(), tree.getBoundingClientRect()];
    tree.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }
}

/** @param {string} selector */
export function focusLater(selector) {
  wantedFocus = selector;
}

/**
 * @param {string} screen @param {string} title @param {string} language @param {string} theme
 * @param {boolean} isXAndO @param {boolean} isStill
 */
export function afterDrawing(screen, title, language, theme, isXAndO, isStill) {
  const root = document.documentElement;
  const isNewScreen = screen !== shownScreen;
  const isFirst = !shownScreen;
  if (isNewScreen) scrolled.set(shownScreen, scrollY);
  shownScreen = screen;
  setIfOther(root, "lang", language);
  setIfOther(root, "data-x-and-o", String(isXAndO));
  setIfOther(root, "data-still", String(isStill));
  if (setIfOther(root, "data-theme", theme)) {
    find("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--sky-top"));
  }
  const fullTitle = location.hash ? `${title} – Wuzi` : "Wuzi 五子棋";
  if (document.title !== fullTitle) document.title = fullTitle;
  queueMicrotask(() => {
    followDialog();
    if (isNewScreen) scrollTo(0, scrolled.get(screen) ?? 0);
    if (isNewScreen && !isFirst) find("main h1")?.focus({ preventScroll: true });
    const eager = find("[data-takes-focus]");
    if (eager && setIfOther(eager, "data-has-taken-focus", "true")) eager.focus();
    if (wantedFocus) find(wantedFocus)?.focus();
    wantedFocus = undefined;
    requestAnimationFrame(keepNewsInSight);
  });
}
