// Listens to the board, the keyboard and dialogs. `src/input.rs` decides what follows.

import { onDismiss, onKey, onPointDragged, onPointHovered, onPointPressed } from "./wuzi.js";

/** A finger that moves less than this, in pixels, is tapping. */
const LEAST_DRAG = 10;

/** @param {EventTarget | null} target */
function pointOf(target) {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}

/** @param {EventTarget | null} target @param {string} selector */
export function isIn(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

function listenToBoard() {
  /** @type {PointerEvent | undefined} */
  let touch;
  let hasDragged = false;
  let wasOnBoard = false;
  /** @type {string | undefined} */
  let lastPoint;
  document.addEventListener("pointerdown", (event) => {
    touch = event.pointerType !== "mouse" && event.isPrimary && pointOf(event.target) ? event : undefined;
    hasDragged = false;
  });
  document.addEventListener("pointermove", (event) => {
    const isMouse = event.pointerType === "mouse";
    if (!isMouse) {
      if (!touch || !event.buttons) return;
      hasDragged ||= Math.hypot(event.clientX - touch.clientX, event.clientY - touch.clientY) > LEAST_DRAG;
      if (!hasDragged) return;
    }
    const point = pointOf(isMouse ? event.target : document.elementFromPoint(event.clientX, event.clientY));
    if (point === lastPoint) return;
    lastPoint = point;
    if (isMouse) onPointHovered(point);
    else if (point) onPointDragged(point);
  });
  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  document.addEventListener("touchmove", (event) => touch && hasDragged && event.preventDefault(), { passive: false });
  document.addEventListener("mousedown", (event) => {
    if (!pointOf(event.target)) return;
    // With the focus on the board, the arrows would stop stepping through a replay.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  document.addEventListener("click", (event) => {
    const point = pointOf(event.target);
    // The second half of a double press on a button may find a board in its place.
    const isStray = event.detail > 1 && !wasOnBoard;
    wasOnBoard = point !== undefined && !isStray;
    if (point && !hasDragged && !isStray) onPointPressed(point);
    hasDragged = false;
    lastPoint = undefined;
  });
}

/** @param {KeyboardEvent} event */
function isForTheBrowser({ key, target, altKey, ctrlKey, metaKey, isComposing }) {
  if (altKey || isComposing || isIn(target, "input, textarea, select")) return true;
  if (key === "Enter" || key === " ") return isIn(target, "button, summary, a");
  // Pasting has an event of its own, which needs no permission.
  return (ctrlKey || metaKey) && (key === "v" || (key === "c" && !getSelection()?.isCollapsed));
}

export function listenForInput() {
  listenToBoard();
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isIn(event.target, "main input, main textarea") && !event.isComposing) {
      return /** @type {HTMLElement} */ (event.target).blur();
    }
    if (isForTheBrowser(event)) return;
    if (onKey(event.key, event.ctrlKey || event.metaKey, event.shiftKey, pointOf(event.target))) event.preventDefault();
  });
  /** @param {Event} event */
  const dismiss = (event) => event.target instanceof HTMLDialogElement && onDismiss();
  document.addEventListener("cancel", dismiss, { capture: true });
  // A dialog's content fills it, so only a press beside it lands on the dialog itself.
  document.addEventListener("click", (event) => event.detail < 2 && dismiss(event));
}
