// Delivers what is sent at the table exactly once, whatever the network does.
// Each item has a key, by which the server knows a repeat, and waits here through a reload.
import { isRefusal, messageOf, remembered, rememberedObject } from "./api.js";
import { post } from "./campaign.js";
import { el, fill } from "./dom.js";

/** @typedef {{route: "table/send" | "table/pass" | "table/tap" | "table/guess", fields: object}} Item */

const RETRY_MS = 1000;
const LOST_MS = 6000;

// A page that comes over plain HTTP has no `crypto.randomUUID`.
export const randomKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");

export class Outbox {
  node = el("p", { class: "outbox", role: "status" });
  /** @type {Item[]} */
  items = Object.values(rememberedObject("outbox"));
  busy = false;

  /** @type {(route: Item["route"], fields: object) => Promise<void>} */
  send(route, fields) {
    this.items.push({ route, fields: { ...fields, key: randomKey() } });
    remembered("outbox", JSON.stringify(this.items));
    return this.flush();
  }

  async flush() {
    if (this.busy) return;
    this.busy = true;
    let refusal = "";
    while (this.items.length) {
      fill(this.node, "Sending…");
      const [{ route, fields }] = this.items;
      const lost = new Promise((resolve) => setTimeout(resolve, LOST_MS, false));
      const settled = post(route, fields).then(() => true, (error) => {
        if (!isRefusal(error)) return new Promise((resolve) => setTimeout(resolve, RETRY_MS, false));
        refusal = `Not sent: ${messageOf(error)}.`;
        return true;
      });
      if (!(await Promise.race([settled, lost]))) continue;
      this.items.shift();
      remembered("outbox", JSON.stringify(this.items));
    }
    fill(this.node, refusal);
    this.busy = false;
  }
}
