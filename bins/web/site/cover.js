// What the page shows while the game is not running. It cannot use the game's translations.

const BROWSERS = "Chrome 91, Firefox 114, Safari 16.4";

/** @type {Record<string, { old: string, download: string, crash: string }>} */
const WORDS = {
  en: {
    old: `This browser is too old for Wuzi, which needs WebAssembly with SIMD: ${BROWSERS} or later.`,
    download: "Wuzi could not be downloaded. Check the connection, and reload the page.",
    crash: "Wuzi has stopped. Reload the page to continue your game.",
  },
  zh: {
    old: `浏览器版本过旧。五子棋需要支持 SIMD 的 WebAssembly：${BROWSERS} 或更新版本。`,
    download: "下载失败。请检查网络后刷新页面。",
    crash: "五子棋已停止运行。刷新页面即可继续对局。",
  },
  hant: {
    old: `瀏覽器版本過舊，需要 ${BROWSERS} 或更新版本。`,
    download: "下載失敗。請檢查網路後重新整理頁面。",
    crash: "五子棋已停止執行。重新整理頁面即可繼續對局。",
  },
  ja: {
    old: `ブラウザーが古すぎます。${BROWSERS} 以降が必要です。`,
    download: "ダウンロードできませんでした。接続を確認して再読み込みしてください。",
    crash: "Wuzi が停止しました。再読み込みすると対局を続けられます。",
  },
  ko: {
    old: `브라우저가 너무 오래되었습니다. ${BROWSERS} 이상이 필요합니다.`,
    download: "내려받지 못했습니다. 연결을 확인하고 새로 고침하세요.",
    crash: "Wuzi가 멈췄습니다. 새로 고침하면 대국을 이어 갈 수 있습니다.",
  },
  ru: {
    old: `Браузер устарел. Нужен ${BROWSERS} или новее.`,
    download: "Не удалось загрузить Wuzi. Проверьте связь и обновите страницу.",
    crash: "Wuzi остановился. Обновите страницу, чтобы продолжить партию.",
  },
  vi: {
    old: `Trình duyệt quá cũ. Cần ${BROWSERS} hoặc mới hơn.`,
    download: "Không tải được Wuzi. Hãy kiểm tra kết nối rồi tải lại trang.",
    crash: "Wuzi đã dừng. Tải lại trang để chơi tiếp.",
  },
};

/** @param {string} locale */
const wordsFor = (locale) => WORDS[/^zh-(hant|tw|hk|mo)/i.test(locale) ? "hant" : locale.split("-")[0]];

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
 * @param {"old" | "download" | "crash"} kind
 * @param {unknown} [cause]
 */
export function showFailure(kind, cause = "") {
  const words = (navigator.languages.map(wordsFor).find(Boolean) ?? WORDS.en)[kind];
  element("#cover p").textContent ||= `${words}\n${cause}`;
  element("progress").hidden = true;
  element("#cover").hidden = false;
}
