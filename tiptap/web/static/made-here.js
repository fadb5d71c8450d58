// Makes PNG and WAV files in JavaScript, since the Python in a browser lacks the packages for them.
import { ApiError, player } from "./api.js";
import { post, postForFile } from "./campaign.js";

const PICTURE_SCALE = 2;
const RATE = 44_100;
const RING_OUT = 0.3;
const MOST_MINUTES = 10;

/** @param {object} fields */
async function png(fields) {
  const svg = await (await postForFile("export", { ...fields, format: "svg" })).blob();
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PICTURE_SCALE, image.height * PICTURE_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** @param {AudioBuffer} audio */
function wavFile(audio) {
  const samples = new Int16Array(2 * audio.length);
  for (const side of [0, 1]) {
    audio.getChannelData(side).forEach((level, index) => (samples[2 * index + side] = 32767 * Math.max(-1, Math.min(level, 1))));
  }
  const size = samples.byteLength;
  // The header of 16-bit stereo PCM.
  const header = ["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", Uint32Array.of(16), Uint16Array.of(1, 2),
    Uint32Array.of(RATE, 4 * RATE), Uint16Array.of(4, 16), "data", Uint32Array.of(size)];
  return new Blob([...header, samples], { type: "audio/wav" });
}

/** @param {object} fields */
async function wav(fields) {
  const [timeline] = await Promise.all([post("timeline", fields), player.sound.wake()]);
  const beatLength = 60 / timeline.bpm;
  const seconds = timeline.beats * beatLength + RING_OUT;
  if (seconds > 60 * MOST_MINUTES) throw new ApiError({ code: "too-long", message: `a download holds at most ${MOST_MINUTES} minutes of sound` });
  const context = new OfflineAudioContext(2, Math.round(seconds * RATE), RATE);
  for (const { voice, beat } of timeline.cues) player.sound.strike(voice, beat * beatLength, context.destination);
  return wavFile(await context.startRendering());
}

/** @type {Record<string, (fields: object) => Promise<Blob>>} */
export const MADE_HERE = { png, wav };
