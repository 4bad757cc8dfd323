// The library's pairs in IndexedDB, with a copy here that Rust reads without waiting. A transaction
// first takes in what other tabs have written, and shuts them out until it ends.

import { failureKind, localKeys, readLocal, writeLocal } from "./local.js";
import { onTransaction, onTransactionEnd } from "./wuzi.js";

/** @typedef {{ key: string, text: string | undefined, change: number }} Row A removed pair keeps its row. */

/** Formats 1 and 2 had these in local storage. */
const EARLIER_KEYS = /^(playing$|training$|game\/|slot\/|draft\/)/;
const FIRST_FORMAT_HERE = 3;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
/** @type {Map<string, string>} */
const texts = new Map();
/** The number of the last change that `texts` has. */
let lastChange = 0;
/** @type {Set<string>} */
const changedKeys = new Set();
/** @type {Map<string, string | undefined>} What the running transaction has written over. */
const overwritten = new Map();
let hasAskedToPersist = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  if (!globalThis.indexedDB) throw new DOMException("", "SecurityError");
  const request = indexedDB.open("wuzi");
  request.onupgradeneeded = () => request.result.createObjectStore("pairs", { keyPath: "key" }).createIndex("change", "change");
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = undefined;
  };
  // It may have been cleared since it was last open.
  for (const key of texts.keys()) set(key, undefined);
  lastChange = 0;
  return database;
}

/** @param {string} key @param {string | undefined} text */
function set(key, text) {
  changedKeys.add(key);
  if (text === undefined) texts.delete(key);
  else texts.set(key, text);
}

export function pairKeys() {
  return Array.from(texts.keys());
}

/** @param {string} key */
export function readPair(key) {
  return texts.get(key);
}

/** @param {string} key @param {string | undefined} text */
export function writePair(key, text) {
  if (!overwritten.has(key)) overwritten.set(key, texts.get(key));
  set(key, text);
}

export function takeChangedKeys() {
  const keys = Array.from(changedKeys);
  changedKeys.clear();
  return keys;
}

/** Copies an earlier format's library into an empty database, and returns its keys. */
function adoptEarlierLibrary() {
  if (texts.size > 0) return [];
  // A tab of an earlier release now says that it cannot store, rather than store where nobody looks.
  if (!(Number(readLocal("format")) >= FIRST_FORMAT_HERE)) writeLocal("format", String(FIRST_FORMAT_HERE));
  const keys = localKeys().filter((key) => EARLIER_KEYS.test(key));
  for (const key of keys) writePair(key, readLocal(key));
  return keys;
}

async function transact() {
  const transaction = (await (opened ??= open())).transaction("pairs", "readwrite");
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  const store = transaction.objectStore("pairs");
  const news = lastChange ? store.index("change").getAll(IDBKeyRange.lowerBound(lastChange, true)) : store.getAll();
  for (const { key, text, change } of /** @type {Row[]} */ (await resultOf(news))) {
    set(key, text);
    lastChange = Math.max(lastChange, change);
  }
  const adopted = adoptEarlierLibrary();
  onTransaction();
  try {
    for (const key of overwritten.keys()) store.put({ key, text: texts.get(key), change: lastChange + 1 });
  } catch (error) {
    transaction.abort();
    throw error;
  }
  if ((await ended).type === "abort") throw transaction.error;
  for (const key of adopted) writeLocal(key, undefined);
  if (overwritten.size === 0) return;
  lastChange += 1;
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

export async function beginTransaction() {
  const failure = await transact().then(() => undefined, failureKind);
  if (failure) for (const [key, text] of overwritten) set(key, text);
  if (failure && failure !== "full") {
    opened?.then((database) => database.close(), console.warn);
    opened = undefined;
  }
  overwritten.clear();
  onTransactionEnd(failure);
}
