// The Table view. It follows the table from every view, so that no message is missed.
import { api, codeOf } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { masterDesk } from "./table-master.js";
import { playerSeat } from "./table-player.js";
import { onSite } from "./transport.js";
/** @import { TableNews } from "./table-replies.js" */

/**
 * One side of the table. `ask` waits for what has changed since a position in the log.
 * @template {TableNews} News
 * @typedef {{node: HTMLElement, ask: (position: Record<string, string>) => Promise<News>, draw: (news: News, afresh: boolean) => void, show: () => void}} Side
 */

// The server answers within 15 seconds, so a longer silence is a connection that has died.
const LOST_MS = 20_000;
const RETRY_MS = 1000;
const NO_TABLE = "There is no table here. The game master opens one with the installed toolkit, by running: tiptap serve --host";

let showSide = () => {};

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @template {TableNews} News
 * @param {(askAgain: () => void) => Side<News>} makeSide
 */
async function follow(makeSide) {
  let position = { id: "", since: "0" };
  let stopWaiting = () => {};
  const side = makeSide(() => {
    position = { id: "", since: "0" };
    stopWaiting();
  });
  fill(byId("table"), side.node);
  showSide = side.show;
  if (!byId("view-table").hidden) showSide();
  // A locked phone drops its connections silently, so ask again as soon as the page is shown.
  document.addEventListener("visibilitychange", () => document.hidden || stopWaiting());
  for (;;) {
    /** @type {Promise<null>} */
    const interrupted = new Promise((resolve) => {
      stopWaiting = () => resolve(null);
      setTimeout(stopWaiting, LOST_MS);
    });
    const asked = position;
    const news = await Promise.race([side.ask(asked).catch(() => pause(RETRY_MS).then(() => null)), interrupted]);
    if (!news || position !== asked) continue;
    position = { id: news.id, since: String(news.version) };
    if (position.id === asked.id && position.since === asked.since) await Promise.race([pause(RETRY_MS / 4), interrupted]);
    else side.draw(news, position.id !== asked.id);
  }
}

async function findTable() {
  const { role } = onSite ? { role: null } : await api("health");
  if (!role) return void fill(byId("table"), el("p", { class: "lead" }, NO_TABLE));
  byId("table-tab").hidden = false;
  if (!location.hash && role === "player") location.hash = "table";
  await (role === "master" ? follow(masterDesk) : follow(playerSeat));
}

export const show = () => showSide();

/** @returns {Promise<void>} */
const keepLooking = () => findTable().catch((error) => (codeOf(error) ? pause(RETRY_MS).then(keepLooking) : Promise.reject(error)));
keepLooking();
