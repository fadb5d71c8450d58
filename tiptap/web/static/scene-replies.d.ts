// What the routes of scenes answer. web/operations/scenes.py makes these.
import type { Timeline } from "./replies.js";

export interface ShippedScene {
  name: string;
  title: string;
  about: string;
  text: string;
}

export interface SceneStep {
  name: string;
  story: string;
  heard: { timeline: Timeline; meaning: string } | null;
  question: string;
  answers: { english: string; taps: string; spoken: string }[];
  fewest_taps: number;
  quiet_seconds: number;
  ending: "good" | "mixed" | "bad" | null;
}

export interface Played {
  title: string;
  turn: { told: string; listed: boolean } | null;
  step: SceneStep;
}

export interface SceneReplies {
  scenes: { scenes: ShippedScene[] };
  "scenes/play": Played;
}
