// Shows what belongs to a campaign, so that nobody takes it for canon.
import { el } from "./dom.js";

export const notCanon = () => el("span", { class: "badge aside own" }, "not canon");

export const namesLine = (names) =>
  names && ["In your campaign: ", el("strong", {}, names.english)];
