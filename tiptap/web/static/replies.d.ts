// What Python answers, as far as the page reads it. web/views.py and web/operations/ make these.
import type { SceneReplies } from "./scene-replies.js";
import type { TableReplies } from "./table-replies.js";

export type Foot = "L" | "R";
export type Severity = "error" | "warning" | "info";

/** Times are in beats. */
export interface Timeline {
  bpm: number;
  count_in: number;
  beats: number;
  loop_gap: number;
  spoken: string;
  cues: { beat: number; voice: string }[];
  landings: { beat: number; lift: number; foot: Foot; stomp: boolean }[];
  words: { id?: string; taps: string; start: number; end: number; sentence: number }[];
}

export interface PaletteWord {
  id: string;
  english: string;
  taps: string;
  notations: Record<string, string>;
  canon: boolean;
}

export interface Word extends PaletteWord {
  class: string;
  spoken: string;
}

export interface Beat {
  glyph: string;
  ascii: string;
  spoken: string;
}

export interface Fix {
  label: string;
  text: string;
  action: "use" | "remove";
}

/** `start` and `end` count code points. */
export interface Note {
  severity: Severity;
  start: number;
  end: number;
  message: string;
  basis?: string;
  setting?: string;
  fixes: Fix[];
}

export interface Offer {
  gloss: string;
  taps: string;
  english: string;
  loses: string;
}

export interface Names {
  english: string;
}

export interface PlacedWord extends Word {
  span: [number, number] | null;
}

interface Outcome {
  input: string;
  source: string;
  register: "plain" | "criminal";
  notes: Note[];
  more_notes: number;
  offers: Offer[];
  crew_can_say?: boolean;
}

export interface Said extends Outcome {
  status: "exact" | "approximate";
  gloss: string;
  english: string;
  notations: Record<string, string>;
  sentences: { words: PlacedWord[]; others: { taps: string; english: string }[] }[];
  senses: Record<string, string[]>;
  chosen_senses: Record<string, string[]>;
  names?: Names;
}

export type Translation = Said | (Outcome & { status: "refused" });

export interface Heard {
  gloss: string | null;
  english: string | null;
  bpm: number | null;
  words: (Word & { sentence: number; rival?: string | null })[];
  names?: Names;
  notes: Pick<Note, "severity" | "message">[];
}

export interface Entry {
  id: string;
  class: string;
  senses: string[];
  remark: string;
  taps: string;
  ascii: string;
  canon?: boolean;
  timeline: Timeline | null;
}

export interface Need {
  english: string;
  gloss: string;
  taps: string;
  register: "plain" | "criminal";
  loses: string | null;
}

export interface Scene {
  id: string;
  title: string;
  criminal: boolean;
  found: number[];
}

export interface Campaign {
  served: number;
  uploaded: number;
  crew_served: boolean;
  warnings: string[];
  classes: string[];
}

export interface Coined {
  word: Word;
  timeline: Timeline;
  nearest: { id: string; taps: string; spoken: string; slip: string }[];
  warnings: string[];
  id: string;
  name: string;
  data: string;
}

export interface Progress {
  answers: number;
  right: number;
  lesson: number;
  passed: number[];
  done: boolean;
  due: number;
  history: { day: string; mastery: number }[];
  tests: { time: string; follows: number | null; taps: number | null }[];
  kinds: string[];
  lessons: { number: number; title: string; taps: string[]; canon: boolean }[];
  words: { word: string; english: string; canon: boolean; due_now: boolean; mastery: number }[];
  confusions: { word: string; mistaken_for: string; english: string[]; times: number }[];
}

export interface Question {
  number: number;
  task: string;
  prompt: string | null;
  spoken: string | null;
  tapped: boolean;
  by_ear: boolean;
  guided: boolean;
  new_word: boolean;
  is_goal: boolean;
  quiet_seconds: number;
  again: boolean;
  can_hint: boolean;
  hints: { meaning: string; taps: string; whole: boolean; spoken: string }[];
  timeline: Timeline | null;
}

export interface RoundState {
  asked: number;
  right: number;
  count: number;
  outcome: string | null;
  question: Question | null;
}

export type Mode = "lesson" | "review" | "test";

export interface OpenRound extends RoundState {
  id: string;
  mode: Mode;
  heading: string;
  text: string;
}

export interface Mark {
  word: number;
  foot: Foot;
  outcome: string;
  wanted: number | null;
  played: number | null;
}

export interface Judged extends RoundState {
  verdict: { right: boolean; remarks: string[]; answer: string; given?: string; target: Timeline; marks: Mark[] };
}

/** The JSON of each route. */
export interface Replies extends SceneReplies, TableReplies {
  health: { version: string; role: "master" | "player" | null };
  campaign: Campaign;
  glossary: { id: string; entries: number };
  coin: Coined;
  translate: Translation;
  timeline: Timeline;
  link: { fragment: string };
  /** This is the reply when the request sets `describe`. Otherwise the reply is the file. */
  export: { name: string; warning: string | null };
  listen: Heard;
  lexicon: { morphemes: Entry[]; names: Entry[]; more_names: number; guesses: string[] };
  phrasebook: { needs: Need[]; scenes: Scene[]; notice: string };
  palette: { words: Word[]; names: PaletteWord[]; beats: Beat[] };
  progress: Progress;
  "progress/file": { answers: number };
  rounds: OpenRound;
  "rounds/current": { round: OpenRound | null };
  [leave: `rounds/${string}/leave`]: object;
  [hint: `rounds/${string}/hint`]: RoundState;
  [answer: `rounds/${string}/answer`]: Judged;
}

declare global {
  interface WindowEventMap {
    wordschanged: CustomEvent<Campaign & { restored: boolean }>;
  }

  interface Navigator {
    /** Only Chromium has this. */
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
    /** Only Safari has this. */
    audioSession?: { type: string };
  }
}
