// Shows what belongs to a campaign, so that nobody takes it for canon.
import { el } from "./dom.js";
/** @import { Names } from "./replies.js" */

export const notCanon = () => el("span", { class: "badge aside own" }, "not canon");

/** @param {Names} [names] */
export const namesLine = (names) =>
  names && ["In your campaign: ", el("strong", {}, names.english)];
