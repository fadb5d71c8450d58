// Where the game master types or picks a message, and sees what the players will understand.
import { isRefusal, latestOnly, messageOf } from "./api.js";
import { post } from "./campaign.js";
import { button, el, fill, glyphs } from "./dom.js";
import { namesLine } from "./marks.js";
import { base64 } from "./takeaway.js";
/** @import { MasterNews } from "./table-replies.js" */

export class Composer {
  text = el("input", { type: "text", maxlength: 500, id: "table-message", placeholder: "Three guards are behind me", autocomplete: "off" });
  criminal = el("input", { type: "checkbox", role: "switch" });
  preview = el("div", { class: "preview", "aria-live": "polite" });
  list = el("ol", { class: "plain prepared", "aria-label": "Your list" });
  listProblem = el("p", { class: "outbox", role: "alert" });
  /** The gloss that will be sent, null if the text has none, and undefined if the server has not said. @type {Promise<string | null | undefined>} */
  gloss = Promise.resolve(null);
  /** @type {string | null} */
  source = null;
  drawnList = "";

  translate = latestOnly(() => post("translate", { text: this.text.value, from: this.source, criminal: this.criminal.checked }));

  constructor() {
    this.text.addEventListener("input", () => this.set(this.text.value));
    addEventListener("reconnected", () => this.update());
    this.criminal.addEventListener("change", () => this.update());
    this.picker = el("input", { type: "file", class: "unseen", accept: ".txt,text/plain", change: () => this.load() });
    this.node = el("div", {},
      el("label", { for: "table-message", class: "lead" }, "Message"), this.text,
      el("div", { class: "row" },
        el("label", { class: "switch" }, this.criminal, "Thieves' money"),
        el("label", { class: "button quiet" }, "Load a list…", this.picker)),
      this.listProblem, this.list, this.preview);
  }

  /** @type {(text: string, source?: string | null) => void} */
  set(text, source = null) {
    if (this.text.value !== text) this.text.value = text;
    this.source = source;
    this.update();
  }

  update() {
    this.gloss = this.read().catch((error) => {
      const refused = isRefusal(error);
      fill(this.preview, refused && el("ul", { class: "notes" }, el("li", { class: "error" }, messageOf(error))));
      return refused ? null : undefined;
    });
  }

  async read() {
    const result = await this.translate();
    if (!result) return null;
    if (!this.text.value.trim()) return fill(this.preview) && null;
    const notes = el("ul", { class: "notes" }, result.notes.map((note) => el("li", { class: note.severity }, note.message)));
    if (result.status === "refused") {
      fill(this.preview, notes, el("div", { class: "offers" }, result.offers.map((offer) =>
        button([el("strong", {}, offer.english), el("span", { class: "aside" }, `It loses ${offer.loses}.`)], () => this.set(offer.gloss, "gloss")))));
      return null;
    }
    fill(this.preview, el("p", { class: "understood" }, glyphs(result.notations.glyphs)),
      el("p", {}, el("span", { class: "aside" }, "They will understand: "), result.english), el("p", { class: "names" }, namesLine(result.names)), notes);
    return result.gloss;
  }

  async load() {
    const file = this.picker.files?.[0];
    fill(this.listProblem);
    try {
      if (file) await post("table/list", { data: await base64(file), criminal: this.criminal.checked });
    } catch (error) {
      fill(this.listProblem, `${file?.name}: ${messageOf(error)}`);
    }
    this.picker.value = "";
  }

  /** @param {MasterNews["prepared"]} prepared */
  drawList(prepared) {
    if (this.drawnList === (this.drawnList = JSON.stringify(prepared))) return;
    fill(this.list, prepared.map(({ line, text, from, problem }) => el("li", {},
      button([`${line}. ${text}`, problem && el("span", { class: "badge aside" }, "refused")], () => this.set(text, from)))));
  }
}
