// Plays sounds at exact times on the audio clock.
export class Sound {
  // `load` resolves to each voice's WAV file, by name.
  constructor(load) {
    this.load = load;
    this.buffers = {};
  }

  // Call this from a click or a key press: browsers start audio only then.
  async wake() {
    this.context ??= new AudioContext({ latencyHint: "interactive" });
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

  strike(voice, when = 0, output = this.context.destination) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.buffers[voice] });
    source.connect(output);
    source.start(when);
  }
}

const LEAD_IN = 0.15;
// A hidden tab's timers run only once a second, so sounds are queued further ahead than that.
const QUEUED_AHEAD = 1.5;
const RING_OUT = 0.3;

// Plays one timeline at a time. `watch` is told the current beat and the timeline, and null at the end.
export class Player {
  constructor(sound) {
    this.sound = sound;
  }

  // `wanted` may be a promise, so that `stop` also cancels a timeline that is still on its way.
  async play(wanted, watch, { bpm, looping = () => false } = {}) {
    this.stop();
    const run = (this.run = { watch });
    const [timeline] = await Promise.all([wanted, this.sound.wake()]).catch((error) => {
      if (this.run === run) this.stop();
      throw error;
    });
    if (this.run !== run) return;
    const { context } = this.sound;
    const beatLength = 60 / (bpm ?? timeline.bpm);
    const cycle = timeline.beats - timeline.count_in + timeline.loop_gap;
    const begins = context.currentTime + LEAD_IN;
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
    cancelAnimationFrame(run.frame);
    run.output?.disconnect();
    run.watch(null);
  }
}
