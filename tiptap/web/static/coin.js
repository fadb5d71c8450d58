// The form that coins a word.
import { player } from "./api.js";
import { choice, coin } from "./campaign.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { downloadGlossary } from "./glossary.js";

const form = byId("coin-form");
const outcome = byId("coined");
const submit = form.querySelector(".primary");

const nearItem = (near) => el("li", {}, glyphs(near.taps, near.spoken), ` ${near.id}, by ${near.slip}`);

function draw({ word, nearest, warnings, timeline }) {
  fill(outcome,
    el("p", { class: "understood" }, `${word.id} is `, glyphs(word.taps, word.spoken), " ", el("span", { class: "aside" }, word.notations.ascii)),
    el("ul", { class: "notes" }, warnings.map((warning) => el("li", { class: "warning" }, warning))),
    nearest.length > 0 && [el("h2", {}, "Nearest words"), el("ul", { class: "plain" }, nearest.map(nearItem))],
    el("p", { class: "aside" }, "It is in use in this browser now. Download the glossary to keep it, or to share it with your table."),
    el("div", { class: "row" },
      button("Hear it", () => player.play(timeline, () => {})),
      button(`Download ${choice().file.name}`, downloadGlossary)));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A double click would be told that the word exists already.
  if (submit.getAttribute("aria-disabled")) return;
  submit.setAttribute("aria-disabled", true);
  try {
    draw(await coin(Object.fromEntries(new FormData(form))));
    for (const box of form.querySelectorAll("input")) box.value = "";
  } catch (error) {
    fill(outcome, el("ul", { class: "notes" }, el("li", { class: "error" }, `${error.message}\nThe words in use are unchanged.`)));
  } finally {
    submit.removeAttribute("aria-disabled");
    outcome.scrollIntoView({ block: "nearest" });
  }
});

// What was coined may not be among the new words.
addEventListener("wordschanged", ({ detail: { classes } }) => {
  fill(outcome);
  if (!byId("coin-class").length) fill(byId("coin-class"), classes.map((name) => el("option", {}, name)));
});
