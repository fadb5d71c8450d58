// Chooses the view and the colour scheme.
import { player, remembered } from "./api.js";
import { wordsWereUsed } from "./campaign.js";
import "./coin.js";
import { byId, prefersDark } from "./dom.js";
import * as dictionary from "./dictionary.js";
import * as learn from "./learn.js";
import * as play from "./link.js";
import * as pad from "./free-pad.js";
import * as phrases from "./phrases.js";
import * as table from "./table.js";
import * as translate from "./translate.js";

/** @type {Record<string, {show: (query: URLSearchParams) => unknown}>} */
const VIEWS = { translate, phrases, pad, learn, dictionary, play, table };

let shown = VIEWS.translate;

/** @param {Event} [event] */
function route(event) {
  const [wanted, query = ""] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(VIEWS, wanted) ? wanted : "translate";
  player.stop();
  for (const each of Object.keys(VIEWS)) byId(`view-${each}`).hidden = each !== name;
  document.title = "Tip Tap";
  for (const link of byId("views").querySelectorAll("a")) {
    if (link.hash === `#${name}`) {
      link.setAttribute("aria-current", "page");
      document.title = `${link.textContent} · Tip Tap`;
    } else link.removeAttribute("aria-current");
  }
  if (event?.type === "hashchange") byId(`${name}-title`).focus();
  shown = VIEWS[name];
  shown.show(new URLSearchParams(query));
}

function paint() {
  const dark = (remembered("theme") ?? (prefersDark.matches ? "dark" : "light")) === "dark";
  document.documentElement.classList.toggle("dark", dark);
  byId("theme").setAttribute("aria-pressed", String(dark));
}

byId("theme").addEventListener("click", () => {
  const dark = document.documentElement.classList.toggle("dark");
  remembered("theme", dark ? "dark" : "light");
  byId("theme").setAttribute("aria-pressed", String(dark));
});
prefersDark.addEventListener("change", paint);
addEventListener("hashchange", route);
addEventListener("reconnected", route);
// A change of words redraws the view, unless it shows a link's message, which uses no glossary and
// may be playing. When the page opens, the view is still waiting for the words, and drawing it twice
// would replace its buttons under a finger.
addEventListener("wordschanged", () => shown !== play && wordsWereUsed() && shown.show(new URLSearchParams()));
// The token is removed from the address, since it is in a cookie by now and need not show on a
// shared screen.
history.replaceState(null, "", location.pathname + location.hash);
paint();
route();
