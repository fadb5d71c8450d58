// Small charts of a learner's progress.
import { el } from "./dom.js";
/** @import { Progress } from "./replies.js" */

/**
 * A row holds one value for each series, or null where there is none. `zero` is what a 0 is called.
 * @typedef {{time: Date, values: (number | null)[]}} Row
 * @typedef {{title: string, series: string[], rows: Row[], top: number, unit: string, empty: string, zero?: string}} Chart
 */

const [WIDTH, HEIGHT] = [320, 150];
const PLOT = { left: 66, right: 310, top: 10, bottom: 124 };
// More marks than this would run together and hide the line.
const MOST_MARKS = 30;
const TEMPO_STEP = 20;
const dates = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

/**
 * The series differ in shape as well as in colour.
 * @type {(series: number, x: number, y: number) => SVGElement}
 */
const mark = (series, x, y) =>
  series ? el("rect", { x: x - 5, y: y - 5, width: 10, height: 10 }) : el("circle", { cx: x, cy: y, r: 3.5 });

/** @param {Chart} chart */
function drawing({ title, series, rows, top, unit }) {
  const [first, last] = [rows[0].time, rows[rows.length - 1].time];
  /** @param {Date} time */
  const x = (time) => PLOT.left + (PLOT.right - PLOT.left) * (+last > +first ? (+time - +first) / (+last - +first) : 0.5);
  /** @param {number} value */
  const y = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const lines = series.map((_, index) => {
    const points = rows.flatMap(({ time, values }) => (values[index] === null ? [] : [[x(time), y(values[index])]]));
    return el("g", { class: `series-${index}` },
      points.length > 1 && el("path", { d: `M${points.join("L")}` }),
      points.slice(points.length > MOST_MARKS ? -1 : 0).map(([across, up]) => mark(index, across, up)));
  });
  const [from, to] = [dates.format(first), dates.format(last)];
  const days = from === to ? [[from, (PLOT.left + PLOT.right) / 2, "middle"]] : [[from, PLOT.left, "start"], [to, PLOT.right, "end"]];
  return el("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title}, ${days.map(([day]) => day).join(" to ")}` },
    [0, top / 2, top].map((value) => [
      el("line", { x1: PLOT.left, x2: PLOT.right, y1: y(value), y2: y(value) }),
      el("text", { x: PLOT.left - 8, y: y(value) + 4, "text-anchor": "end" }, `${value}${unit}`),
    ]),
    days.map(([day, across, anchor]) => el("text", { x: across, y: HEIGHT - 6, "text-anchor": anchor }, day)),
    lines.reverse());
}

/** @param {Chart} chart */
function figure(chart) {
  const { title, series, rows, unit, empty, zero } = chart;
  const caption = el("figcaption", {}, title);
  if (!rows.length) return el("figure", {}, caption, el("p", { class: "aside" }, empty));
  /** @param {number | null} value */
  const written = (value) => (value === null ? "not tested" : value === 0 && zero ? zero : `${Math.round(value)}${unit}`);
  return el("figure", {}, caption,
    el("p", { class: "row aside" }, series.map((name, index) => el("span", {},
      el("svg", { class: `series-${index}`, width: 14, height: 14, "aria-hidden": true }, mark(index, 7, 7)),
      ` ${name}: ${written(rows[rows.length - 1].values[index])}`))),
    drawing(chart),
    el("details", { class: "aside" }, el("summary", {}, "As a table"), el("table", {},
      el("tr", {}, ["Day", ...series].map((name) => el("th", { scope: "col" }, name))),
      rows.map(({ time, values }) => el("tr", {}, [dates.format(time), ...values.map(written)].map((cell) => el("td", {}, cell)))))));
}

/** @param {Pick<Progress, "history" | "tests">} progress */
export function charts({ history, tests }) {
  const fastest = Math.max(TEMPO_STEP, ...tests.flatMap(({ follows, taps }) => [follows ?? 0, taps ?? 0]));
  return el("div", { class: "charts" },
    figure({
      title: "Mastery over time",
      series: ["Mastery"],
      // A day without a time would be read as UTC, which is the day before in the Americas.
      rows: history.map(({ day, mastery }) => ({ time: new Date(`${day}T12:00`), values: [100 * mastery] })),
      top: 100,
      unit: "%",
      empty: "This is drawn from your first answers on.",
    }),
    figure({
      title: "Tempo in the final test",
      series: ["You follow", "You tap"],
      rows: tests.map(({ time, follows, taps }) => ({ time: new Date(time), values: [follows, taps] })),
      top: Math.ceil(fastest / TEMPO_STEP) * TEMPO_STEP,
      unit: " bpm",
      zero: "not reached",
      empty: "Take the final test to learn how fast you follow and tap whole messages.",
    }));
}
