// Talks to the server, and says so when it has gone.
import { byId } from "./dom.js";
import { Player, Sound } from "./sound.js";

const GONE = "The server has stopped or is out of reach. Run tiptap serve again; this page will carry on.";
const HEARTBEAT_MS = 4000;
const TOAST_MS = 5000;

export class ApiError extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

function showTrouble(message) {
  const banner = byId("offline");
  const wasOffline = !banner.hidden;
  if (banner.textContent !== message) banner.textContent = message;
  banner.hidden = !message;
  if (wasOffline && !message) dispatchEvent(new Event("reconnected"));
}

export async function request(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  const error = response?.ok ? null : response ? (await response.json()).error : { code: "offline", message: GONE };
  const lockedOut = error?.code === "bad-token";
  showTrouble(lockedOut ? "The server was restarted. Scan or open its new link." : response ? "" : GONE);
  if (error) throw new ApiError(lockedOut ? { ...error, code: "offline" } : error);
  return response;
}

export const api = async (route, body) => (await request(`/api/${route}`, body)).json();

// Wraps an async function so that it resolves to null if a later call has overtaken it.
export function latestOnly(run) {
  let calls = 0;
  return async (...args) => {
    const call = ++calls;
    try {
      const result = await run(...args);
      return call === calls ? result : null;
    } catch (error) {
      if (call === calls) throw error;
      return null;
    }
  };
}

let toastTimer;
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

// Any failed request that no view has handled ends here.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  if (event.reason.code !== "offline") toast(event.reason.message);
});
setInterval(() => document.hidden || api("health"), HEARTBEAT_MS);

export const player = new Player(new Sound(async () => {
  const { voices } = await api("health");
  const load = async (name) => [name, await (await request(`/sounds/${name}.wav`)).arrayBuffer()];
  return Object.fromEntries(await Promise.all(voices.map(load)));
}));

// The browser may refuse storage, and then nothing is remembered.
export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value ?? null;
  }
}
