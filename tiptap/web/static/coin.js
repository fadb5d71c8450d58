// The form that coins a word.
import { messageOf, player } from "./api.js";
import { coin } from "./campaign.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { downloadGlossary } from "./glossary.js";
/** @import { Coined } from "./replies.js" */

const form = byId("coin-form", HTMLFormElement);
const outcome = byId("coined");
const submit = byId("coin-it");

/** @param {Coined["nearest"][number]} near */
const nearItem = (near) => el("li", {}, glyphs(near.taps, near.spoken), ` ${near.id}, by ${near.slip}`);

/** @param {Coined} made */
function draw({ word, nearest, warnings, timeline, name }) {
  fill(outcome,
    el("p", { class: "understood" }, `${word.id} is `, glyphs(word.taps, word.spoken), " ", el("span", { class: "aside" }, word.notations.ascii)),
    el("ul", { class: "notes" }, warnings.map((warning) => el("li", { class: "warning" }, warning))),
    nearest.length > 0 && [el("h2", {}, "Nearest words"), el("ul", { class: "plain" }, nearest.map(nearItem))],
    el("p", { class: "aside" }, "It is in use in this browser now. Download the glossary to keep it, or to share it with your table."),
    el("div", { class: "row" },
      button("Hear it", () => player.play(timeline, () => {})),
      button(`Download ${name}`, downloadGlossary)));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // Without this, a double click would coin the word and then report that it exists already.
  if (submit.getAttribute("aria-disabled")) return;
  submit.setAttribute("aria-disabled", "true");
  try {
    draw(await coin(Object.fromEntries(new FormData(form))));
    for (const box of form.querySelectorAll("input")) box.value = "";
  } catch (error) {
    fill(outcome, el("ul", { class: "notes" }, el("li", { class: "error" }, `${messageOf(error)}\nThe words in use are unchanged.`)));
  } finally {
    submit.removeAttribute("aria-disabled");
    outcome.scrollIntoView({ block: "nearest" });
  }
});

// The last result is cleared, since the word that was coined may not be in the new glossary.
addEventListener("wordschanged", ({ detail: { classes } }) => {
  fill(outcome);
  if (!byId("coin-class").childElementCount) fill(byId("coin-class"), classes.map((name) => el("option", {}, name)));
});
