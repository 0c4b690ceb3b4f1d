// The shapes that cross to the engine. engine/shell/page/ declares the same in Python, and says what they mean.

export interface Replay {
  script: string[];
  lines: string[];
  check: number;
}

export interface Kept {
  positions: { script: string[]; change: string; story: boolean }[];
  story: Replay | null;
}

export interface Step {
  text: string;
  cites: string[];
  below: Step[];
  opens: boolean;
}

export interface Reply {
  kind: "answer" | "done" | "illegal" | "error" | "board";
  headline: string;
  text: string;
  steps: Step[];
  explains: boolean;
  events: string[];
  details: string[];
  reading: string;
  rulings: string[];
  assumed: string[];
  caveats: string[];
  tries: string[];
}

export interface Outcome {
  reply: Reply;
  replay: Replay;
  kept: Kept;
}

export interface Question {
  player: string;
  prompt: string;
  options: string[];
  least: number;
  most: number;
  is_open: boolean;
  meanings: string[];
}

export type Picks = (number | string)[];

export interface Piece {
  thing: string;
  name: string;
  count: number;
  cost: string;
  colors: string[];
  size: string;
  tapped: boolean;
  counters: Record<string, number>;
  notes: string[];
}

export interface Side {
  name: string;
  life: number;
  pool: string;
  counters: Record<string, number>;
  active: boolean;
  lost: boolean;
  rows: { title: string; pieces: Piece[] }[];
  library: string;
}

export interface Tabletop {
  turn: string;
  sides: Side[];
  stack: string[];
  onward: Offer[];
  caveats: string[];
}

export interface Offer {
  label: string;
  line: string;
}

export interface Menu {
  name: string;
  summary: string;
  abilities: string[];
  questions: Offer[];
  actions: Offer[];
  caveats: string[];
}

export interface Calls {
  open(kept: Kept): null;
  follow(link: Replay, kept: Kept | null): Outcome;
  split(text: string, picks: Picks[]): string[];
  run(line: string, picks: Picks[]): Outcome;
  board(): Tabletop;
  menu(thing: string): Menu | null;
  reasons(replay: Replay): { steps: Step[]; caveats: string[] };
  beneath(replay: Replay, path: number[]): Step[];
  clause(number: string): string[];
  share(replay: Replay, markdown: boolean): string;
  complete(line: string): [typed: string, offers: string[]];
  prepare(step: number): boolean;
}

export type Result<T> = { value: T } | { choice: Question } | { cancelled: true } | { error: Reply };
export type Call = <Name extends keyof Calls>(
  name: Name,
  ...given: Parameters<Calls[Name]>
) => Promise<Result<ReturnType<Calls[Name]>>>;

/** `token` is the address of a blob. The page revokes it to cancel, which a busy worker can see and a message is not. */
export type ToWorker = { base: string } | { request: string; token: string };

export type FromWorker =
  | { is: "loading"; share: number }
  | { is: "ready" }
  | { is: "working"; doing: string; share: number }
  | { is: "result"; json: string }
  | { is: "broken"; why: string };

export function said(kind: Reply["kind"], headline: string, text = ""): Reply {
  const lists = { steps: [], events: [], details: [], rulings: [], assumed: [], caveats: [], tries: [] };
  return { kind, headline, text, explains: false, reading: "", ...lists };
}

/** Several copies of the site may share an origin. */
export const cacheName = (base: string): string => `judgecall ${new URL(base).pathname}`;
