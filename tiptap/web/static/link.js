// The view that a link to a message opens. All that it plays is in the link, so it needs no Python.
import { player } from "./api.js";
import { byId, fill } from "./dom.js";
import { voiceOf } from "./sound.js";
import { glyphTiles, setUpStage } from "./stage.js";
/** @import { Foot, Timeline } from "./replies.js" */

const FORMAT = 1;
const LONGEST = 100_000;
const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy the whole of it.";
const TOO_NEW = "This link was made by a newer Tip Tap. Reload the page, or ask its owner to publish it again.";

/** @type {Timeline | null} */
let timeline = null;

/** @param {string} packed */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {unknown} value */
function count(value, low = 0, high = LONGEST) {
  if (typeof value !== "number" || !(low <= value && value <= high)) throw new RangeError();
  return value;
}

/**
 * The same shape that `api/timeline` gives, from the lists that web/links.py packs.
 * @param {[number, number[], [string, number, number][], [number, Foot, number][], string]} lists
 * @returns {Timeline}
 */
function timelineOf([, [bpm, countIn, loopGap, rise], words, landings, spoken]) {
  count(words.length, 1);
  count(landings.length, 1);
  const landed = landings.map(([beat, foot, stomp]) => ({ beat: count(beat), lift: beat - count(rise), foot, stomp: Boolean(stomp) }));
  const timed = words.map(([taps, start, sentence]) => ({ taps: String(taps), start: count(start), end: start + [...taps].length, sentence }));
  const clicks = Array.from({ length: count(countIn, 0, 100) }, (_, beat) => ({ beat, voice: "click" }));
  return {
    bpm: count(bpm, 1, 1000),
    count_in: countIn,
    loop_gap: count(loopGap),
    beats: timed[timed.length - 1].end,
    spoken: String(spoken),
    words: timed,
    landings: landed,
    cues: [...clicks, ...landed.map(({ beat, foot, stomp }) => ({ beat, voice: voiceOf(foot, stomp) }))],
  };
}

/** @param {string} packed */
async function read(packed) {
  try {
    count(packed.length, 1);
    const lists = await unpack(packed);
    return lists[0] > FORMAT ? { problem: TOO_NEW } : { found: timelineOf(lists) };
  } catch {
    return { problem: DAMAGED };
  }
}

export async function show() {
  const { hash } = location;
  // A chat often includes the full stop or bracket after a link, so only base64 characters are
  // read.
  const { found, problem } = await read(/[?&]m=([\w-]*)/.exec(hash)?.[1] ?? "");
  if (hash !== location.hash) return;
  timeline = found ?? null;
  fill(byId("link-problem"), problem).hidden = !problem;
  byId("link-message").hidden = !found;
  fill(byId("link-words"), found && glyphTiles(found));
  if (!found) return;
  setTempo(found.bpm);
  player.sound.wake();
}

const { setTempo } = setUpStage(player, () => timeline, "link-");
