// Builds elements. Strings always become text nodes, so users' text is never markup.
const SVG_TAGS = new Set(["svg", "g", "path", "line", "circle", "rect", "text"]);

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const button = (label, click, attributes = {}) =>
  el("button", { type: "button", click, ...attributes }, label);

// Screen readers would read a glyph's Unicode name, which misleads, so they get `spoken`.
export const glyphs = (taps, spoken) =>
  el("span", { class: "taps", ...(spoken ? { role: "img", "aria-label": spoken } : { "aria-hidden": true }) }, taps);

export const sentenceBreak = () => el("span", { class: "break", "aria-hidden": true }, "/");

export function showSliderValue(slider) {
  const show = () => (byId(`${slider.id}-shown`).value = `${slider.value} ${slider.dataset.unit}`);
  slider.addEventListener("input", show);
  show();
}

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
