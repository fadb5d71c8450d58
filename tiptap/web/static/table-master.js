// The game master's side of the table: the seats, sending, and the whole log.
import { api, remembered, rememberedObject, toast } from "./api.js";
import { button, el, fill } from "./dom.js";
import { Outbox } from "./outbox.js";
import { Composer } from "./table-compose.js";
import { Log } from "./table-log.js";
import { TableWords } from "./table-words.js";
import { copy } from "./takeaway.js";
/** @import { Side } from "./table.js" */
/** @import { FullEntry, MasterNews } from "./table-replies.js" */

const COUNT_IN = 2;

const toggle = (checked = false) => el("input", { type: "checkbox", role: "switch", checked });

/** @type {(input: HTMLElement, text: string) => HTMLElement} */
const labelled = (input, text) => el("label", { class: "switch" }, input, text);

/** @type {(values: (string | number)[], chosen: string | number) => HTMLSelectElement} */
const choice = (values, chosen) => el("select", {}, values.map((value) => el("option", { selected: value === chosen }, value)));

/** The players, each with whether a message goes to them and whether they mishear it. */
class Seats {
  node = el("ul", { class: "plain seats", "aria-label": "Players", change: () => this.remember() });
  /** @type {Map<string, {to: HTMLInputElement, failed: HTMLInputElement}>} */
  boxes = new Map();
  drawn = "";

  /** @param {MasterNews["seats"]} seats */
  draw(seats) {
    if (this.drawn === (this.drawn = JSON.stringify(seats))) return;
    const saved = /** @type {Record<string, boolean>} */ (rememberedObject("table-to"));
    // A player who has just joined is ticked only if all the others are, so that they do not get a
    // message that is being written for a few.
    const toAll = seats.every(({ id }) => this.boxes.get(id)?.to.checked ?? saved[id] ?? true);
    this.boxes = new Map(seats.map(({ id }) => [id, this.boxes.get(id) ?? { to: toggle(saved[id] ?? toAll), failed: toggle() }]));
    this.remember();
    fill(this.node, seats.map((seat) => this.row(seat)), !seats.length && el("li", { class: "aside" }, "Nobody has joined yet."));
  }

  /** @param {MasterNews["seats"][number]} seat */
  row({ id, name, free }) {
    const { to, failed } = this.boxes.get(id) ?? { to: toggle(), failed: toggle() };
    failed.setAttribute("aria-label", `${name} failed the roll`);
    return el("li", {}, labelled(to, free ? `${name} (seat freed)` : name), labelled(failed, "failed the roll"));
  }

  remember() {
    remembered("table-to", JSON.stringify(Object.fromEntries([...this.boxes].map(([id, { to }]) => [id, to.checked]))));
  }

  /** @param {"to" | "failed"} box */
  ticked(box) {
    return [...this.boxes].filter(([, boxes]) => boxes[box].checked).map(([id]) => id);
  }
}

/** The players' link, and what is seldom changed. */
class Doorway {
  code = el("div", { class: "code" });
  seats = el("ul", { class: "plain seats" });
  translate = toggle(true);
  table = "";

  constructor() {
    this.translate.addEventListener("change", () => api("table/settings", { translate: this.translate.checked }));
    const startAfresh = () => confirm("This erases the log and the seats, and the players must scan a new code. Go on?") && api("table/new", { id: this.table });
    this.node = el("details", { class: "doorway" }, el("summary", {}, "Players' code and seats"), this.code,
      labelled(this.translate, "Players may use Translate"), this.seats, button("Start a new table", startAfresh, { class: "quiet" }));
  }

  /** @type {Side<MasterNews>["draw"]} */
  async draw({ id, seats, translate }, afresh) {
    this.table = id;
    this.translate.checked = translate;
    /** @type {(id: string, keep: boolean) => unknown} */
    const unseat = (seat, keep) => api("table/unseat", { id: seat, keep_place: keep });
    fill(this.seats, seats.map((seat) => el("li", {}, el("span", {}, seat.name), el("span", { class: "row" },
      !seat.free && button("Free seat", () => unseat(seat.id, true), { "aria-label": `Free seat of ${seat.name}` }),
      button("Remove", () => confirm(`Remove ${seat.name} from the table?`) && unseat(seat.id, false), { "aria-label": `Remove ${seat.name}` })))));
    if (!afresh) return;
    this.node.open = !seats.length;
    const { links } = await api("table/links");
    fill(this.code, el("img", { src: `api/table/code?table=${id}`, alt: "The players' link as a QR code" }),
      links.map((link) => el("p", { class: "aside" }, link, " ", button("Copy", () => copy(link), { class: "quiet" }))));
  }
}

/** @param {FullEntry} entry */
function headingOf({ kind, sender, to, by_ear: byEar }) {
  if (kind !== "message") return `${sender} ${kind === "taps" ? "tapped" : "guessed"}`;
  return `${sender ? `${sender}'s taps, passed on` : "Sent"} to ${to.map(({ name }) => name).join(", ")}${byEar ? ", by ear" : ""}`;
}

/** @param {FullEntry} entry */
const bodyOf = ({ kind, text, meaning, doubts, to }) => [
  el("p", { class: "understood" }, kind === "guess" ? text : meaning ?? "This is no Tip Tap."),
  kind === "message" && text && el("p", { class: "aside" }, `You typed: ${text}`),
  el("ul", { class: "notes" },
    doubts.map((doubt) => el("li", {}, doubt)),
    to.filter(({ garbled }) => garbled).map(({ name, seems }) => el("li", {}, `${name} misheard it as ${seems ? `“${seems}”` : "taps that make no sentence."}`))),
];

/** @type {() => Side<MasterNews>} */
export function masterDesk() {
  const [composer, seats, doorway, log, outbox] = [new Composer(), new Seats(), new Doorway(), new Log(), new Outbox()];
  const words = new TableWords(composer);
  const usual = { bpm: 60, gap: 1, severity: "medium", by_ear: false, ...rememberedObject("table-pace") };
  const [bpm, gap] = [choice([30, 40, 50, 60, 75, 90, 120], usual.bpm), choice([1, 1.5, 2, 3, 4], usual.gap)];
  const [severity, byEar] = [choice(["light", "medium", "heavy"], usual.severity), toggle(usual.by_ear)];
  const delivery = () => ({
    players: seats.ticked("to"),
    garbled: seats.ticked("failed"),
    severity: severity.value,
    by_ear: byEar.checked,
    bpm: Number(bpm.value),
    gap: Number(gap.value),
    count_in: COUNT_IN,
  });
  // A failed roll counts for one message.
  const forgetRolls = () => seats.boxes.forEach(({ failed }) => (failed.checked = false));

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const [typed, reading] = [composer.text.value, composer.gloss];
    const gloss = await reading;
    // Nothing is sent if a double click or more typing changed the box while its gloss was awaited.
    if (composer.gloss !== reading || !typed.trim()) return;
    if (gloss === undefined) {
      composer.update();
      return void toast("Not sent, since the server has not read it yet. Try again once it is back.");
    }
    if (!gloss) return void toast("This cannot be tapped as it stands.");
    if (!seats.ticked("to").length) return void toast("Choose a player who has joined.");
    outbox.send("table/send", { text: gloss, from: "gloss", typed, criminal: composer.criminal.checked, ...delivery() });
    composer.set("");
    forgetRolls();
  }

  /** @param {FullEntry} entry */
  function actionsOf({ number, kind, told, revealed, sender, to }) {
    const seers = kind === "taps" ? sender : to.map(({ name }) => name).join(", ");
    // Revealing asks first, since it cannot be undone and a new entry may slide this button under
    // the pointer.
    const reveal = () => confirm(`Show “${told}” to ${seers}?`) && api("table/reveal", { number });
    /** @param {Event} event */
    const passOn = (event) => {
      if (event instanceof MouseEvent && event.detail > 1) return;
      outbox.send("table/pass", { number, ...delivery() });
      forgetRolls();
    };
    return kind !== "guess" && [
      kind === "taps" && el("button", { type: "button", click: passOn }, "Pass it on"),
      told && (revealed ? el("span", { class: "aside" }, "Revealed") : button("Reveal", reveal)),
    ];
  }

  /** @type {Side<MasterNews>["draw"]} */
  function draw(news, afresh) {
    if (afresh) log.clear();
    words.follow(news);
    seats.draw(news.seats);
    composer.drawList(news.prepared);
    doorway.draw(news, afresh);
    for (const entry of news.entries) {
      if (!afresh && entry.kind !== "message" && !log.rows.has(entry.number)) toast(`${headingOf(entry)}.`);
      log.put(entry, { heading: headingOf(entry), body: bodyOf(entry), actions: actionsOf(entry) });
    }
  }

  outbox.flush();
  const form = el("form", { submit }, composer.node, words.node, el("h2", {}, "To"), seats.node,
    el("div", { class: "row pace", change: () => remembered("table-pace", JSON.stringify(delivery())) },
      el("label", {}, "Tempo ", bpm), el("label", {}, "Beats between words ", gap), el("label", {}, "Garbling ", severity), labelled(byEar, "By ear only")),
    el("button", { class: "primary" }, "Send"), outbox.node);
  return {
    node: el("div", { class: "columns master" }, el("div", {}, doorway.node, form), el("div", {}, el("h2", {}, "The log"), log.node)),
    ask: (position) => api("table/log", undefined, new URLSearchParams(position)),
    draw,
    show: () => {},
  };
}
