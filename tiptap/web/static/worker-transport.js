// The page's side of the worker that runs Python. Its replies look just like a server's.
import { byId, showBanner } from "./dom.js";
import { keepOffline } from "./offline.js";
/** @import { Site } from "./site.js" */

const NOT_SAVED = {
  full: "This browser's storage is full, so your progress is not being saved. Export it under Learn before you leave.",
  refused: "This browser does not allow storage, so your progress is not being saved. Export it under Learn before you leave.",
};

/** @param {number | null} share how much has arrived, or null once Python is ready */
function showLoading(share) {
  byId("loading").hidden = share === null;
  if (share !== null) byId("loading").querySelector("progress")?.setAttribute("value", String(share));
}

/**
 * @param {Site} site
 * @returns {(path: string, body?: object) => Promise<Response>}
 */
export function workerTransport(site) {
  /** @type {Map<number, {resolve: (reply: Response) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let sent = 0;
  /** @type {Error | null} */
  let failure = null;

  /** @param {string} cause */
  function fail(cause) {
    failure = new Error(`The translator could not start (${cause}). Check your connection and reload. It needs a browser from 2023 or later.`);
    showLoading(null);
    for (const { reject } of waiting.values()) reject(failure);
    waiting.clear();
  }

  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => fail(event.message || "its files are missing"));
  worker.addEventListener("message", ({ data }) => {
    if (data.kind === "loading") showLoading(data.share);
    else if (data.kind === "failed") fail(data.cause);
    else if (data.kind === "storage") showBanner("unsaved", data.trouble && NOT_SAVED[/** @type {keyof NOT_SAVED} */ (data.trouble)]);
    else if (data.kind === "ready") {
      showLoading(null);
      keepOffline();
    } else {
      waiting.get(data.id)?.resolve(new Response(data.content, { status: data.status, headers: data.headers }));
      waiting.delete(data.id);
    }
  });
  worker.postMessage({ site });
  showLoading(0);

  return (path, body) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.set(++sent, { resolve, reject });
      worker.postMessage({ id: sent, path, body: body && JSON.stringify(body) });
    });
}
