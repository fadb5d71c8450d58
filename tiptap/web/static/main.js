// Chooses the view and the colour scheme.
import { player, remembered } from "./api.js";
import "./coin.js";
import { byId, prefersDark } from "./dom.js";
import * as dictionary from "./dictionary.js";
import * as learn from "./learn.js";
import * as pad from "./free-pad.js";
import * as phrases from "./phrases.js";
import * as translate from "./translate.js";

const VIEWS = { translate, phrases, pad, learn, dictionary };

let shown;

function route(event) {
  const [wanted, query = ""] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(VIEWS, wanted) ? wanted : "translate";
  player.stop();
  for (const link of document.querySelectorAll("nav a")) {
    const current = link.hash === `#${name}`;
    byId(`view-${link.hash.slice(1)}`).hidden = !current;
    if (current) {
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
  byId("theme").setAttribute("aria-pressed", dark);
}

byId("theme").addEventListener("click", () => {
  const dark = document.documentElement.classList.toggle("dark");
  remembered("theme", dark ? "dark" : "light");
  byId("theme").setAttribute("aria-pressed", dark);
});
prefersDark.addEventListener("change", paint);
addEventListener("hashchange", route);
addEventListener("reconnected", route);
addEventListener("wordschanged", () => shown.show(new URLSearchParams()));
// The token now lives in a cookie, and need not show on a shared screen.
history.replaceState(null, "", location.pathname + location.hash);
paint();
route();
