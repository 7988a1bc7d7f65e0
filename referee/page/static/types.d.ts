// The parts of the API's bodies that the page reads. `openapi.yaml` has them in full.

// These two are dom.js's. JSDoc cannot declare a type that contains itself.
export type Child = VNode | string | number | false | null | undefined | Child[];
export type VNode = { tag: string; props: Record<string, unknown>; children: Child[] };

export type Piece = string | number;
export type Value = Piece | Piece[];

/** The members of a move, or some of them. */
export type Part = Record<string, Value>;
export type Move = Part & { type: string; player: string };

export interface Told {
  text: string;
}

export interface Fault {
  pointer: string;
  pointers?: string[];
  rule?: string;
  detail: string;
}

export interface Problem {
  detail: string;
  code?: string;
  rule?: string;
  errors?: Fault[];
}

export interface PageWords {
  languages: string[];
  words: Record<string, string>;
  levels: string[];
}

// The catalogue

export interface Member {
  name: string;
  kind: "name" | "choice" | "number";
  description: string;
  depth: number;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  max_items?: number;
  parent?: string;
  outcome?: boolean;
  values?: { players: number; value: number; label: string }[];
}

export interface MoveType {
  type: string;
  label: string;
  begins_turn: boolean;
  members: Member[];
}

export interface Game {
  id: string;
  name: string;
  min_players: number;
  max_players: number;
  options: Member[];
  overview: string[];
  rules: { id: string; text: string; ruling?: string }[];
  moves: MoveType[];
  board: Member[];
  table: Member[];
  pieces: Record<string, string>;
  words: Record<string, string>;
}

// Playing

export type Options = Record<string, Value>;

export interface State {
  version: number;
  options: Options;
  to_move: string | null;
  players: { name: string }[];
  [member: string]: unknown;
}

export interface Scoring {
  final: boolean;
  winners: string[];
  players: { name: string; rank: number; score: number; breakdown: Told[] }[];
  tie_break?: Told;
}

export interface Position {
  state: State;
  legal_moves: Move[];
  scoring: Scoring;
  summary: {
    prompt: Told;
    face_down: Record<string, number>;
    odds?: Record<string, number>;
    revealable?: Record<string, number>;
  };
  assumed?: (Told & { pointer: string })[];
}

export interface Step {
  move: Move;
  events: Told[];
}

export type Choice = Told & { move: Move; outcomes?: number };
export type Blocked = Told & { move: Move; rule: string };

/** What `advance` gives with `explain` and `render`. */
export interface Drawn extends Position {
  steps: Step[];
  choices: Choice[];
  previews: Step[];
  blocked: Blocked[];
  svg: string;
}

// Logs

export interface Log {
  game: string;
  version?: number;
  meta?: Record<string, string>;
  players: string[];
  options: Options;
  seed?: string;
  start?: State;
  moves: Move[];
}

export interface Edit {
  move: number;
  was?: Move | string;
  now?: Move;
  choices?: Value[];
}

export interface Doubt {
  move: number;
  players: string[];
  text: string;
}

export interface Repair extends Told {
  plain: string;
  edits: Edit[];
  doubts?: Doubt[];
}

export interface LogProblem extends Problem {
  move?: number;
  line?: number;
  entry?: string;
  legal_moves?: Move[];
  also?: { line?: number; detail: string }[];
}

export interface Report {
  verdict: string;
  stands: boolean;
  notes: string[];
  id?: string;
  label?: string;
  game?: string;
  file?: string;
  sheet?: string;
  line?: number;
  meta?: Record<string, string>;
  players?: string[];
  problem?: LogProblem;
  position?: Position;
  start?: State;
  moves?: Move[];
  steps?: (Step & { state: State })[];
  doubts?: Doubt[];
  repairs?: Repair[];
  breach?: Repair;
  result?: { scores: Record<string, number>; winners: string[] };
  adjudication?: { ranks: Record<string, number>; note?: string };
}

export interface Review {
  chances: { move: number; players: Record<string, number> }[];
  moments: (Told & { move: number; player: string; better: Move })[];
  luck: (Told & { move: number })[];
}
