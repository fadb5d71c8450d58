// Builds elements. Strings always become text nodes, so users' text is never markup.
const SVG_TAGS = new Set(["svg", "g", "path", "line", "circle", "rect", "text"]);

/**
 * Lists are flattened, and what is false, null or empty is left out.
 * @typedef {Node | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * An attribute whose value is a function becomes a listener for the event of that name.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes
 */

/**
 * The element of that id, which must exist and be of the kind given.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new TypeError(`the page has no fitting #${id}`);
  return /** @type {T} */ (node);
}

/** @param {string} id */
export const inputById = (id) => byId(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  return /** @type {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : SVGElement} */ (fill(node, children));
}

/** @type {(child: Child) => (Node | string)[]} */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Children} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...flattened(children));
  return node;
}

/** @type {(label: Child, click: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, click, attributes = {}) =>
  el("button", { type: "button", click, ...attributes }, label);

/**
 * Screen readers would read a glyph's Unicode name, which misleads, so they get `spoken`.
 * @param {string} taps
 * @param {string} [spoken]
 */
export const glyphs = (taps, spoken) =>
  el("span", { class: "taps", ...(spoken ? { role: "img", "aria-label": spoken } : { "aria-hidden": true }) }, taps);

export const sentenceBreak = () => el("span", { class: "break", "aria-hidden": true }, "/");

/** @param {HTMLInputElement} slider */
export function showSliderValue(slider) {
  const show = () => fill(byId(`${slider.id}-shown`), `${slider.value} ${slider.dataset.unit}`);
  slider.addEventListener("input", show);
  show();
}

/**
 * Shows a banner while there is something to say in it.
 * @param {string} id
 * @param {string} [message]
 */
export function showBanner(id, message = "") {
  // Setting the same text again would make a screen reader repeat it.
  if (byId(id).textContent !== message) byId(id).textContent = message;
  byId(id).hidden = !message;
}

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
