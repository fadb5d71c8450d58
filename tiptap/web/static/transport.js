// Carries a request to Python: over HTTP to a server, or to a worker in this browser.
import { workerTransport } from "./worker-transport.js";

const site = document.documentElement.dataset.site;

/** True where the page is static files, and Python runs in the browser. */
export const onSite = site !== undefined;

/**
 * `fetch` succeeds as soon as a reply begins. This waits for its end, so that a connection lost
 * halfway fails in the same place as one that was never made.
 * @type {(address: string, options?: RequestInit) => Promise<Response>}
 */
export async function fetchWhole(address, options) {
  const response = await fetch(address, options);
  return new Response(await response.arrayBuffer(), response);
}

/** @type {(path: string, body?: object) => Promise<Response>} */
const toServer = (path, body) =>
  fetchWhole(`api/${path}`, body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export const send = site !== undefined ? workerTransport(JSON.parse(site)) : toServer;
