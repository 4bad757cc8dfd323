// What the page shows while the game is not running. It cannot use the game's translations.

const WORDS = {
  old: [
    "This browser is too old for Wuzi, which needs WebAssembly with SIMD: Chrome 91, Firefox 114, Safari 16.4 or later.",
    "浏览器版本过旧。五子棋需要支持 SIMD 的 WebAssembly：Chrome 91、Firefox 114、Safari 16.4 或更新版本。",
  ],
  download: [
    "Wuzi could not be downloaded. Check the connection, and reload the page.",
    "下载失败。请检查网络后刷新页面。",
  ],
  crash: [
    "Wuzi has stopped. Reload the page to continue your game.",
    "五子棋已停止运行。刷新页面即可继续对局。",
  ],
};

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

export function uncover() {
  const isClear = !element("#cover p").textContent;
  if (element("#cover").hidden !== isClear) element("#cover").hidden = isClear;
}

/**
 * Only the first failure is shown, since the rest follow from it.
 * @param {keyof WORDS} kind
 * @param {unknown} [cause]
 */
export function showFailure(kind, cause = "") {
  const words = WORDS[kind][navigator.language.startsWith("zh") ? 1 : 0];
  element("#cover p").textContent ||= `${words}\n${cause}`;
  element("progress").hidden = true;
  element("#cover").hidden = false;
}
