// The list of scenes, from which a visitor plays one, saves a copy or opens their own.
import { api, messageOf, player } from "./api.js";
import { post } from "./campaign.js";
import { button, el, fill } from "./dom.js";
import { playScene } from "./scene-play.js";
import { base64, save } from "./takeaway.js";
/** @import { ShippedScene } from "./scene-replies.js" */
/** @import { Source } from "./scene-play.js" */

const TEMPOS = [40, 60, 80, 100, 120, 160];
const USUAL_TEMPO = 60;

/**
 * Fills the container once, so it may be called whenever its view is shown.
 * @param {HTMLElement} container
 */
export async function showScenes(container) {
  if (container.hasChildNodes()) return;
  const { scenes } = await api("scenes");
  if (container.hasChildNodes()) return;
  const stage = el("dialog", { class: "scene", "aria-labelledby": "scene-title" });
  const fault = el("p", { class: "scene-fault", role: "alert" });
  const tempo = el("select", {}, TEMPOS.map((bpm) => el("option", { value: bpm, selected: bpm === USUAL_TEMPO }, `${bpm} bpm`)));
  const picker = el("input", { class: "unseen", type: "file" });

  /** @param {() => Promise<Source> | Source} choose */
  async function begin(choose) {
    player.sound.wake();
    fill(fault);
    try {
      const source = { ...(await choose()), bpm: Number(tempo.value) };
      playScene(stage, source, await post("scenes/play", source));
    } catch (error) {
      fill(fault, messageOf(error)).scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {ShippedScene} scene */
  const tile = ({ name, title, about }) =>
    el("li", {}, button([el("strong", {}, title), el("span", { class: "aside" }, about)], () => begin(() => ({ name }))));
  /** @param {ShippedScene} scene */
  const copy = ({ name, text }) => button(`${name}.toml`, () => save(new Blob([text]), `${name}.toml`), { class: "quiet" });

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await begin(async () => ({ name: file.name, data: await base64(file) }));
    // Otherwise the same file could not be chosen again once it is mended.
    picker.value = "";
  });

  fill(container,
    el("h2", {}, "Scenes"),
    el("p", { class: "aside" }, "Short stories. You hear a message, and what you tap back decides what happens."),
    el("ul", { class: "tiles" }, scenes.map(tile)),
    el("div", { class: "row" }, el("label", {}, "Scene tempo ", tempo), el("label", { class: "button" }, "Play your own scene…", picker)),
    fault,
    el("details", { class: "scene-copies" }, el("summary", {}, "Save a scene to edit"), el("div", { class: "row" }, scenes.map(copy))),
    stage);
}
