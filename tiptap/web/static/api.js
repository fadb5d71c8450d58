// Asks Python for things, and says so when it cannot be reached.
import { byId, fill, showBanner } from "./dom.js";
import { Player, Sound } from "./sound.js";
import { fetchWhole, onSite, send } from "./transport.js";
/** @import { Replies } from "./replies.js" */

const GONE = "The server has stopped or is out of reach. Run tiptap serve again; this page will carry on.";
const HEARTBEAT_MS = 4000;
const TOAST_MS = 5000;

export class ApiError extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof ApiError ? error.code : null);

/**
 * Whether Python answered and said no, so that asking again would not help.
 * @param {unknown} error
 */
export const isRefusal = (error) => Boolean(codeOf(error)) && codeOf(error) !== "offline";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} message */
function showTrouble(message) {
  const wasOffline = !byId("offline").hidden;
  showBanner("offline", message);
  if (wasOffline && !message) dispatchEvent(new Event("reconnected"));
}

/**
 * A request that is far too large is refused before it reaches our code, and then not in JSON.
 * @param {Response} response
 */
const errorIn = (response) =>
  response.json().then(({ error }) => error, () => ({ code: "refused-unread", message: `The server refused this: ${response.statusText}.` }));

/**
 * @param {string} route
 * @param {object} [body]
 */
export async function request(route, body) {
  const response = await send(route, body).catch((error) => {
    showTrouble(onSite ? error.message : GONE);
    throw new ApiError({ code: "offline", message: onSite ? error.message : GONE });
  });
  const error = response.ok ? null : await errorIn(response);
  const lockedOut = error?.code === "bad-token";
  showTrouble(lockedOut ? "This link has ended. Scan or open the new one." : "");
  if (error) throw new ApiError(lockedOut ? { ...error, code: "offline" } : error);
  return response;
}

/** @type {<Route extends keyof Replies>(route: Route, body?: object, query?: URLSearchParams) => Promise<Replies[Route]>} */
export const api = async (route, body, query) => (await request(query ? `${route}?${query}` : route, body)).json();

/**
 * Wraps an async function so that it resolves to null if a later call has overtaken it.
 * @type {<Args extends unknown[], T>(run: (...args: Args) => T | Promise<T>) => (...args: Args) => Promise<T | null>}
 */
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

/**
 * A handler for a refused search. It puts the reason in place of the last search's results.
 * @type {(status: string, results: string) => (error: unknown) => null}
 */
export const refusalIn = (status, results) => (error) => {
  if (!isRefusal(error)) throw error;
  fill(byId(status), `This cannot be looked up: ${messageOf(error)}.`);
  fill(byId(results));
  return null;
};

let toastTimer = 0;
/** @param {string} message */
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
if (!onSite) setInterval(() => document.hidden || api("health"), HEARTBEAT_MS);

/** @param {string} name */
async function soundFile(name) {
  const response = await fetchWhole(`sounds/${name}`).catch(() => null);
  if (!response?.ok) throw new ApiError({ code: "no-sound", message: "The sounds could not be loaded. Check your connection." });
  return response;
}

export const player = new Player(new Sound(async () => {
  /** @type {string[]} */
  const voices = await (await soundFile("index.json")).json();
  return Object.fromEntries(await Promise.all(voices.map(async (name) => [name, await (await soundFile(`${name}.wav`)).arrayBuffer()])));
}));

// Sites that share a host, as on GitHub Pages, must not share a glossary.
const FOLDER = new URL("..", import.meta.url).pathname.slice(1);

/** @param {string} name */
export const storageKey = (name) => FOLDER + name;

/**
 * Reads a value from the browser's storage, first saving `value` if one is given. The browser may
 * refuse storage, and then nothing is remembered.
 * @param {string} name
 * @param {string} [value]
 */
export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(storageKey(name), value);
    return localStorage.getItem(storageKey(name));
  } catch {
    return value ?? null;
  }
}

/**
 * What was remembered as JSON, or an empty object if that is missing or damaged.
 * @type {(name: string) => object}
 */
export function rememberedObject(name) {
  try {
    return JSON.parse(remembered(name) ?? "{}") ?? {};
  } catch {
    return {};
  }
}
