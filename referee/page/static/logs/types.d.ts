// What this view stores, and the parts of the API's bodies that only it reads.

import type { Report, Told } from "../types.js";

/** A number from an event file, or text as it was typed. */
export type Typed = number | string;

export interface Penalty {
  player: string;
  points: number;
  reason?: string;
}

/** An event file's settings. Those that have a field may hold text that is not yet valid. */
export interface Settings {
  title?: string;
  game?: string;
  order?: string[];
  final?: string | string[];
  best?: Typed;
  bye?: Typed;
  points?: Record<string, Typed[]>;
  players?: string[];
  out?: string[];
  penalties?: Penalty[];
  aliases?: Record<string, string>;
  ignore?: string[];
  settled?: string[];
  [other: string]: unknown;
}

/** One thing that can be removed: a whole setting, an item of a list, or a `key` of a table. */
export interface Entry {
  setting: string;
  key?: string;
  value: unknown;
}

export interface KeptFile {
  name: string;
  blob: string;
  /** The name that it came with, if another file had that. */
  was?: string;
  /** Only a seating has it. Its blob is the blank sheet, so read it with `bytesOf`. */
  seated?: Seated;
}

export interface Seated {
  round: string;
  /** What the round was seated with, and is seated again with. */
  wishes: Wishes;
  /** The blobs of the blank sheets that were downloaded for this round. */
  blanks: string[];
  /** The names that they were downloaded under. */
  names?: string[];
  /** Rounds are shown in the order in which they were seated. */
  turn?: number;
  /** In the order of the sheet. Earlier releases kept none of these three. */
  tables?: Table[];
  game?: string;
  rematches?: number;
}

export interface Table {
  table: string;
  seats: Seat[];
}

/** A player, and the text in that player's fields. */
export interface Seat {
  name: string;
  score?: string;
  tieBreak?: string;
}

/** What there is to fill in on a game's sheet. */
export interface SheetFacts {
  score: string;
  tie_break: { title: string; guide: string } | null;
  goes_below_zero: boolean;
}

export interface GivenAnswer {
  /** An event file does not tell which question a settled id is from. */
  question?: string;
  event: Settings;
}

export interface Wishes {
  size: string;
  mode: "mixed" | "by_rank" | "final";
  finalists: string;
}

export interface EventRecord {
  files: KeptFile[];
  /** The names of the last files that were added, and could be no logs. */
  unread: string[];
  /** The name of an event file that came with logs, until it is loaded or turned down. */
  unloaded?: string;
  settings: Settings;
  /** They are merged in turn into the settings. */
  answers: GivenAnswer[];
  seating: Wishes;
  /** By the name of its field, what is typed for an entry that has not been added yet. */
  drafts: Record<string, string>;
}

/** By the name of a field, why what it holds cannot be used. */
export type Faults = Map<string, { label: string; why: string }>;

/** The member `directing` of `/page/words.json`. */
export interface Directing {
  keys: string[];
  usual_order: string[];
  verdicts: string[];
  usual_size: number;
  largest_number: number;
  /** By the id of the game. */
  sheets: Record<string, SheetFacts>;
}

export interface Question extends Told {
  id: string;
  answers: (Told & { event: Settings })[];
}

export interface Standings {
  game: string;
  rows: { name: string }[];
  scheme: string[];
  unplayed: string[];
  shown: { titles: string[]; rows: string[][]; remarks: string[] };
}

export interface Audit {
  reports: Report[];
  counting: string[];
  standings: Standings[];
  questions: Question[];
  event: Settings;
}

export interface Seating {
  game: string;
  tables: { round: string; table: string; players: string[] }[];
  rematches: number;
  warnings: string[];
}
