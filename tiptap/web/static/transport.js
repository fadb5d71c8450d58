// Carries a request to Python: over HTTP to a server, or to a worker in this browser.
import { workerTransport } from "./worker-transport.js";

const site = document.documentElement.dataset.site;

/** True where the page is static files, and Python runs in the browser. */
export const onSite = site !== undefined;

/** @type {(path: string, body?: object) => Promise<Response>} */
const toServer = (path, body) =>
  fetch(`api/${path}`, body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export const send = site !== undefined ? workerTransport(JSON.parse(site)) : toServer;
