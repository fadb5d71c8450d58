// Runs Python in the background, and answers the page's requests as a server would.
import { withSavedProgress } from "./saved-progress.js";

/**
 * @typedef {import("./site.js").Site} Site
 * @typedef {{id: number, path: string, body?: string}} Asked
 */

const ROOT = "/tiptap";
const PROGRESS = "/progress";
// The rest of the bar is for starting Python, once it has arrived.
const DOWNLOAD_SHARE = 0.9;

/** @type {Asked[]} */
const asked = [];
/** @type {(value?: unknown) => void} */
let wake = () => {};

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Pyodide fetches its own files and reports nothing, so every fetch is watched.
 * @param {number} total
 */
function reportDownloads(total) {
  const plainFetch = fetch;
  let arrived = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => postMessage({ kind: "loading", share: DOWNLOAD_SHARE * Math.min((arrived += chunk.length) / total, 1) });
  /** @type {(error: Error) => void} */
  let fail;
  // Pyodide would wait for ever for a file that is missing.
  const failed = new Promise((_, reject) => (fail = reject));
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch((error) => (fail(error), Promise.reject(error)));
    if (!response.ok) fail(new Error(`${response.url.split("/").pop()} is missing`));
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
    return response;
  };
  return { failed, stop: () => (self.fetch = plainFetch) };
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} is missing`);
  return response.arrayBuffer();
}

/**
 * @param {any} pyodide
 * @param {ArrayBuffer} archive
 */
function install(pyodide, archive) {
  pyodide.unpackArchive(archive, "xztar", { extractDir: ROOT });
  pyodide.pyimport("importlib").invalidate_caches();
}

/** @param {Site} site */
async function loadPython(site) {
  const core = download(site.core);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(site.runtime + name))));
  const env = { TIPTAP_HOME: PROGRESS, PYTHONPATH: ROOT };
  const [pyodide, code] = await Promise.all([loadPyodide({ indexURL: address(site.runtime), createPyodideModule, env }), core]);
  install(pyodide, code);
  pyodide.FS.mkdirTree(PROGRESS);
  return pyodide;
}

/** @param {Site} site */
async function serve(site) {
  const downloads = reportDownloads(site.bytes);
  const pyodide = await Promise.race([loadPython(site), downloads.failed]);
  downloads.stop();
  const python = pyodide.pyimport("tiptap.web.browser").Browser(ROOT);
  let hasFiles = false;

  /** @param {Asked} request */
  function call({ path, body }) {
    const reply = python.answer(path, body);
    const [status, type, content] = reply.toJs();
    reply.destroy();
    return { status, headers: { "Content-Type": type }, content };
  }

  /** @param {Asked} request */
  async function answer(request) {
    const needs = python.needs(request.path, request.body);
    if (needs === "progress") {
      const { result, trouble } = await withSavedProgress(pyodide.FS, PROGRESS, () => call(request));
      postMessage({ kind: "storage", trouble });
      return result;
    }
    if (needs === "files" && !hasFiles) {
      install(pyodide, await download(site.files));
      hasFiles = true;
    }
    return call(request);
  }

  /** @param {Error} error */
  function broken(error) {
    console.error(error);
    const message = "that did not work; check your connection, and reload the page";
    return { status: 500, content: JSON.stringify({ error: { code: "internal-server-error", message } }) };
  }

  postMessage({ kind: "ready" });
  for (;;) {
    // The newest goes first, since older requests are mostly for text that has been typed over.
    const request = asked.pop();
    if (request) postMessage({ id: request.id, ...(await answer(request).catch(broken)) });
    const woken = new Promise((resolve) => (wake = resolve));
    if (asked.length) await nextTask();
    else if (await Promise.race([woken, idle()])) await (python.warm_up() ? nextTask() : woken);
  }
}

const IDLE_MS = 60;
// The page often follows a reply with another request, which warming up must not delay.
const idle = () => new Promise((resolve) => setTimeout(resolve, IDLE_MS, true));

addEventListener("message", ({ data }) => {
  if (data.site) serve(data.site).catch((error) => postMessage({ kind: "failed", cause: String(error.message).trim().split("\n").pop() }));
  else asked.push(data);
  wake();
});
