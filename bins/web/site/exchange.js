// Files, the clipboard and the share sheet.

import { prepareFormats } from "./formats.js";
import { isIn } from "./input.js";
import { mostBytes, onChosen, onCopied, onFile, onPaste, onUnreadableFile } from "./wuzi.js";

/** @param {FileList | null | undefined} files @param {boolean} forLibrary */
async function openFiles(files, forLibrary) {
  const names = [];
  for (const file of Array.from(files ?? [])) {
    try {
      await prepareFormats();
      onFile(file.name, new Uint8Array(await file.slice(0, mostBytes()).arrayBuffer()));
      names.push(file.name);
    } catch (error) {
      onUnreadableFile(file.name, String(error));
    }
  }
  if (names.length) onChosen(names, forLibrary);
}

export function acceptFilesAndPastes() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFiles(event.dataTransfer?.files, false);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !isIn(event.target, "input, textarea, dialog")) onPaste(text);
  });
}

/** Kept, since Safari forgets an input that nothing refers to before the player has chosen. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {boolean} forLibrary */
export function chooseFiles(forLibrary) {
  Object.assign(picker, { value: "", multiple: forLibrary, onchange: () => openFiles(picker.files, forLibrary) });
  picker.click();
}

/** A page from a friend's computer is not secure, and has only this way. @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isDone;
}

/** @param {string} text */
export function copy(text) {
  if (!navigator.clipboard) return onCopied(text, copyByCommand(text));
  navigator.clipboard.writeText(text).then(
    () => onCopied(text, true),
    () => onCopied(text, copyByCommand(text)),
  );
}

/** @param {string} url */
export function share(url) {
  navigator.share({ url }).catch((error) => error.name === "AbortError" || copy(url));
}

/** @param {string} question Asked if the browser will not give the clipboard. */
export async function paste(question) {
  const text = (await navigator.clipboard?.readText?.().catch(() => undefined)) || prompt(question);
  if (text) onPaste(text);
}
