// Local storage, for the little that must be written at once. Reaching for it may itself throw.

/** Other sites may share the origin. */
const PREFIX = "wuzi/";

/** @param {unknown} error */
export function failureKind(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "SecurityError" ? "blocked" : "failed";
}

/** @returns {string[]} */
export function localKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key */
export function readLocal(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns the kind of failure, if any. @param {string} key @param {string | undefined} text */
export function writeLocal(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return undefined;
  } catch (error) {
    return failureKind(error);
  }
}
