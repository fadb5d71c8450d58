// Plays sounds at exact times on the audio clock.
/** @import { Timeline } from "./replies.js" */

const FOOT_NAMES = new Map([["L", "left"], ["R", "right"]]);

/**
 * @param {string} foot
 * @param {boolean} stomp
 */
export function voiceOf(foot, stomp) {
  if (!FOOT_NAMES.has(foot)) throw new RangeError("no such foot");
  return `${FOOT_NAMES.get(foot)}${stomp ? " stomp" : ""}`;
}

/** @typedef {Record<string, ArrayBuffer>} Wavs Each voice's WAV file, by name. */

export class Sound {
  /** @type {Record<string, AudioBuffer>} */
  buffers = {};
  /** @type {Promise<void> | null} */
  loading = null;
  /** @type {AudioContext | undefined} */
  #context;

  /** @param {() => Wavs | Promise<Wavs>} load */
  constructor(load) {
    this.load = load;
  }

  get context() {
    // An iPhone's silent switch mutes any other type of sound.
    if (!this.#context && navigator.audioSession) navigator.audioSession.type = "playback";
    return (this.#context ??= new AudioContext({ latencyHint: "interactive" }));
  }

  // Call this from a click or a key press: browsers start audio only then.
  async wake() {
    this.context.resume();
    this.loading ??= this.decode().catch((error) => {
      this.loading = null;
      throw error;
    });
    await this.loading;
  }

  async decode() {
    for (const [name, wav] of Object.entries(await this.load())) {
      this.buffers[name] = await this.context.decodeAudioData(wav);
    }
  }

  /**
   * @param {string} voice
   * @param {AudioNode} output
   */
  strike(voice, when = 0, output = this.context.destination) {
    const source = new AudioBufferSourceNode(output.context, { buffer: this.buffers[voice] });
    source.connect(output);
    source.start(when);
  }
}

const LEAD_IN = 0.15;
// A hidden tab's timers run only once a second, so sounds are queued further ahead than that.
const QUEUED_AHEAD = 1.5;
const RING_OUT = 0.3;

/**
 * A watcher is told the current beat and the timeline, and null at the end.
 * @typedef {(beat: number | null, timeline?: Timeline) => void} Watch
 * @typedef {{watch: Watch, output?: GainNode, timer?: number, frame?: number}} Run
 */

// Plays one timeline at a time.
export class Player {
  /** @type {Run | null} */
  run = null;

  /** @param {Sound} sound */
  constructor(sound) {
    this.sound = sound;
  }

  /**
   * @param {Timeline | Promise<Timeline>} wanted may be a promise, so that `stop` also cancels one that is on its way
   * @param {Watch} watch
   * @param {{bpm?: number, looping?: () => boolean}} options
   */
  async play(wanted, watch, { bpm, looping = () => false } = {}) {
    this.stop();
    /** @type {Run} */
    const run = { watch };
    this.run = run;
    const [timeline] = await Promise.all([wanted, this.sound.wake()]).catch((error) => {
      if (this.run === run) this.stop();
      throw error;
    });
    if (this.run !== run) return;
    const { context } = this.sound;
    const beatLength = 60 / (bpm ?? timeline.bpm);
    const cycle = timeline.beats - timeline.count_in + timeline.loop_gap;
    const begins = context.currentTime + LEAD_IN;
    /** @type {(beat: number, lap: number) => number} */
    const at = (beat, lap) => begins + (beat + lap * cycle) * beatLength;
    run.output = new GainNode(context);
    run.output.connect(context.destination);
    let [next, lap] = [0, 0];

    const queue = () => {
      for (;;) {
        const lapIsOver = context.currentTime > at(timeline.beats, lap);
        if (next === timeline.cues.length && looping() && lapIsOver) {
          next = timeline.cues.findIndex((cue) => cue.beat >= timeline.count_in);
          lap += 1;
        }
        const cue = timeline.cues[next];
        if (!cue || at(cue.beat, lap) > context.currentTime + QUEUED_AHEAD) break;
        this.sound.strike(cue.voice, at(cue.beat, lap), run.output);
        next += 1;
      }
      if (context.currentTime > at(timeline.beats, lap) + RING_OUT) this.stop();
    };
    const draw = () => {
      const heard = context.currentTime - (context.outputLatency || 0);
      const beat = (heard - at(0, lap)) / beatLength;
      watch(lap && beat < timeline.count_in ? beat + cycle : beat, timeline);
      run.frame = requestAnimationFrame(draw);
    };
    run.timer = setInterval(queue, 100);
    draw();
    queue();
  }

  stop() {
    const run = this.run;
    if (!run) return;
    this.run = null;
    clearInterval(run.timer);
    cancelAnimationFrame(run.frame ?? 0);
    run.output?.disconnect();
    run.watch(null);
  }
}
