// The one connection to a server. The Rust host decides when to make it again.

import { onClosed, onMessage } from "./wuzi.js";

const CONNECT_MILLIS = 10_000;

/** @type {WebSocket | undefined} */
let socket;
let timer = 0;

/** @param {string} address @param {string} hello */
function open(address, hello) {
  const closed = () => {
    disconnect();
    onClosed(address, location.protocol === "https:" && address.startsWith("ws:"));
  };
  try {
    socket = new WebSocket(address);
  } catch {
    return closed();
  }
  timer = setTimeout(closed, CONNECT_MILLIS);
  socket.onopen = () => {
    clearTimeout(timer);
    send(hello);
  };
  socket.onmessage = (event) => onMessage(String(event.data));
  socket.onclose = closed;
}

/** @param {string} address @param {string} hello @param {number} delay In milliseconds. */
export function connect(address, hello, delay) {
  disconnect();
  timer = setTimeout(open, delay, address, hello);
}

/** @param {string} message What is lost is sent again by the application. */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

export function disconnect() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}
