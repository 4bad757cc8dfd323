// The one connection to a server. The Rust host decides when to ping and when to make it again.

import { onAlarm, onClosed, onMessage, onOpened, onWaking } from "./wuzi.js";

/** @type {WebSocket | undefined} */
let socket;
let alarm = 0;

/** @param {string} address */
export function connect(address) {
  const closed = () => onClosed(address, location.protocol === "https:" && address.startsWith("ws:"));
  try {
    socket = new WebSocket(address);
  } catch {
    return closed();
  }
  socket.onopen = () => onOpened();
  socket.onmessage = (event) => onMessage(String(event.data));
  socket.onclose = closed;
}

/** @param {string} message If it is lost, no answer comes, which the host notices. */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

export function disconnect() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** In place of any other. @param {number | undefined} millis */
export function setAlarm(millis) {
  clearTimeout(alarm);
  if (millis !== undefined) alarm = setTimeout(onAlarm, millis);
}

export const isHidden = () => document.hidden;

export function listenForWaking() {
  document.addEventListener("visibilitychange", () => onWaking());
  addEventListener("online", () => onWaking());
}
