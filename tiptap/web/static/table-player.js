// A player's side of the table: joining, hearing messages, and answering.
import { api, messageOf, player, remembered, rememberedObject, toast } from "./api.js";
import { choice } from "./campaign.js";
import { button, byId, el, fill } from "./dom.js";
import { setCrew } from "./glossary.js";
import { Outbox, randomKey } from "./outbox.js";
import { Pad } from "./pad.js";
import { Log } from "./table-log.js";
/** @import { Side } from "./table.js" */
/** @import { PlayerNews, SeenEntry } from "./table-replies.js" */

// After a long time away, a phone plays only the newest messages, so that a fresh clue does not
// wait.
const MOST_QUEUED = 2;
const HEADINGS = { taps: "You tapped", guess: "You guessed" };

/** @type {(seat: string, joined: () => void) => HTMLElement} */
function joinForm(seat, joined) {
  const name = el("input", { type: "text", maxlength: 40, autocomplete: "nickname", required: true });
  const problem = el("p", { class: "outbox", role: "alert" });
  name.value = remembered("table-name") ?? "";
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    remembered("table-name", name.value);
    fill(problem);
    await api("table/join", { seat, name: name.value }).then(joined, (error) => fill(problem, messageOf(error)));
  }
  return el("form", { submit, hidden: true },
    el("p", { class: "lead" }, "Join, and the game master's messages will play on this phone."),
    el("div", { class: "row" }, el("label", {}, "Your name ", name), el("button", { class: "primary" }, "Join")), problem);
}

/** @type {(seat: string, outbox: Outbox) => {node: HTMLElement, pad: Pad}} */
function answerBox(seat, outbox) {
  const stomp = el("input", { type: "checkbox", role: "switch" });
  const pad = new Pad(() => player.stop(), () => stomp.checked);
  const guess = el("input", { type: "text", maxlength: 500, "aria-label": "Your guess", placeholder: "Or type a guess" });
  function sendTaps() {
    if (!pad.recorded.length) return void toast("Tap your answer first.");
    outbox.send("table/tap", { seat, ...pad.presses });
    pad.clear();
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (guess.value.trim()) outbox.send("table/guess", { seat, text: guess.value });
    guess.value = "";
  }
  const node = el("div", { class: "card reply" },
    pad.node,
    el("div", { class: "row" }, button("Send taps", sendTaps, { class: "primary" }), button("Start again", () => pad.clear()),
      el("label", { class: "switch" }, stomp, "Stomp")),
    el("form", { class: "row", submit }, guess, el("button", {}, "Guess")),
    outbox.node);
  return { node, pad };
}

/** Plays each message once, in order, as soon as the phone is awake and may make sound. */
class Arrivals {
  /** @type {number[]} */
  waiting = [];
  playing = false;
  table = "";
  node = button("Turn on sound", () => {}, { class: "primary", hidden: true });

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    // A browser allows sound only from a press, and a phone takes that back when it is locked.
    addEventListener("click", () => player.sound.wake());
    player.sound.context.addEventListener("statechange", () => this.playOn());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) player.sound.wake();
      this.playOn();
    });
    player.sound.wake();
  }

  /** @type {(number: number) => boolean} */
  isNew(number) {
    const heard = /** @type {Record<string, number>} */ (rememberedObject("table-heard"));
    return number > (heard[this.table] ?? 0) && !this.waiting.includes(number);
  }

  async playOn() {
    const silent = () => player.sound.context.state !== "running";
    this.node.hidden = !silent();
    if (this.playing) return;
    this.playing = true;
    try {
      while (this.waiting.length && !silent() && !document.hidden) {
        const [number] = this.waiting.splice(0, 1);
        remembered("table-heard", JSON.stringify({ [this.table]: number }));
        await this.log.play(number);
        // If the player has started another sound, the queue is dropped and its messages stay
        // marked as new.
        if (player.run) this.waiting = [];
      }
    } finally {
      this.playing = false;
    }
  }
}

/**
 * Switches the crew's dialect on with the table's, and off again when the table's goes off.
 * @param {boolean} on
 */
function followCrew(on) {
  if (on ? !choice().crew : remembered("table-crew") === "true") setCrew(on);
  remembered("table-crew", String(on));
}

function keepToOpenViews() {
  if (!document.documentElement.classList.contains("no-translate") || !/^(#translate|#pad|$)/.test(location.hash)) return;
  toast("The game master has switched Translate off.");
  location.replace("#table");
}

/** @type {(askAgain: () => void) => Side<PlayerNews>} */
export function playerSeat(askAgain) {
  const seat = remembered("table-seat") ?? randomKey();
  remembered("table-seat", seat);
  const [log, outbox] = [new Log(), new Outbox()];
  const [arrivals, join, answer] = [new Arrivals(log), joinForm(seat, askAgain), answerBox(seat, outbox)];
  const greeting = el("p", { class: "lead", role: "status" });
  const seated = el("div", { class: "columns", hidden: true }, el("div", {}, greeting, arrivals.node, log.node), answer.node);

  /** @param {SeenEntry} entry */
  function drawEntry(entry) {
    const arrived = entry.kind === "message" && !log.rows.has(entry.number) && arrivals.isNew(entry.number);
    const heading = entry.kind === "message" ? `From ${entry.sender || "the game master"}` : HEADINGS[entry.kind];
    const said = entry.text || entry.meaning;
    const item = log.put(entry, { heading, body: said && el("p", { class: "understood" }, said) });
    if (!arrived) return;
    item.classList.add("unheard");
    arrivals.waiting = [...arrivals.waiting, entry.number].slice(-MOST_QUEUED);
    if (byId("view-table").hidden) toast("A message has come to the table.");
    log.node.scrollTop = 0;
  }

  /** @type {Side<PlayerNews>["draw"]} */
  function draw(news, afresh) {
    if (afresh || !news.name) log.clear();
    if (afresh) Object.assign(arrivals, { table: news.id, waiting: [] });
    // The player has a seat that the page does not show yet, so the whole log is fetched again.
    // This happens if the reply to joining was lost.
    if (news.name && seated.hidden && !afresh) return askAgain();
    [join.hidden, seated.hidden] = [Boolean(news.name), !news.name];
    document.documentElement.classList.toggle("no-translate", !news.translate);
    keepToOpenViews();
    followCrew(news.crew);
    news.entries.forEach(drawEntry);
    fill(greeting, `You are ${news.name}.`, !log.rows.size && " Messages will play here.");
    arrivals.playOn();
  }

  addEventListener("hashchange", keepToOpenViews);
  outbox.flush();
  return {
    node: el("div", { class: "seat" }, join, seated),
    ask: (position) => api("table/news", undefined, new URLSearchParams({ ...position, seat })),
    draw,
    show: () => answer.pad.takeKeys(),
  };
}
