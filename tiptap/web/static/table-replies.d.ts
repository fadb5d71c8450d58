// What the table's routes answer. web/table/sight.py makes these.
import type { Timeline } from "./replies.js";

export interface SeenEntry {
  number: number;
  kind: "message" | "taps" | "guess";
  time: number;
  sender: string;
  text: string;
  meaning: string | null;
  timeline: Timeline | null;
}

export interface FullEntry extends SeenEntry {
  seat: string;
  told: string | null;
  doubts: string[];
  by_ear: boolean;
  revealed: boolean;
  to: { name: string; garbled: boolean; seems: string | null }[];
}

export interface TableNews {
  id: string;
  version: number;
  translate: boolean;
}

export interface PlayerNews extends TableNews {
  name: string | null;
  crew: boolean;
  entries: SeenEntry[];
}

export interface MasterNews extends TableNews {
  seats: { id: string; name: string; free: boolean }[];
  prepared: { line: number; text: string; from: string; problem: string | null }[];
  has_words: boolean;
  crew: boolean;
  criminal: boolean;
  file: { id: string; name: string } | null;
  entries: FullEntry[];
}

type Change = "join" | "tap" | "guess" | "settings" | "words" | "list" | "send" | "pass" | "reveal" | "unseat" | "new";

export type TableReplies = Record<`table/${Change}`, object> & {
  "table/news": PlayerNews;
  "table/log": MasterNews;
  "table/links": { links: string[] };
};
