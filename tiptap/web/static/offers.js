// The offers under a refusal.
import { button, byId, el, fill, glyphs } from "./dom.js";
/** @import { Offer } from "./replies.js" */

/**
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} pick is called with the one that is pressed
 */
export function drawOffers(offers, pick) {
  byId("offers-box").hidden = !offers.length;
  fill(byId("offers"), offers.map((offer) => el("li", {}, button([
    el("strong", {}, offer.english),
    el("span", {}, glyphs(offer.taps), " ", el("span", { class: "aside" }, offer.gloss)),
    el("span", { class: "aside" }, `It loses ${offer.loses}.`),
  ], () => pick(offer), { "aria-pressed": "false", "data-gloss": offer.gloss }))));
}

/** @param {string} [gloss] */
export function markOffer(gloss) {
  for (const each of byId("offers").querySelectorAll("button")) each.setAttribute("aria-pressed", String(each.dataset.gloss === gloss));
}
