// What a reload keeps. Each tab has its own copy, and a new tab starts from the one that was changed last.

import { areLines } from "./link";
import { type Kept, type Replay, type Reply, said } from "./protocol";

const VERSION = 1;
const MOST_ENTRIES = 40;
const MOST_CHARACTERS = 400_000;

export interface Entry {
  asked: string;
  reply: Reply;
  replay: Replay | null;
}

export interface Sitting {
  game: Kept | null;
  entries: Entry[];
}

export interface Stored extends Sitting {
  /** The player's own game, while that of a link is open. */
  aside: Sitting | null;
}

const key = () => `judgecall ${new URL(".", location.href).pathname}`;
const nothing = (): Stored => ({ game: null, entries: [], aside: null });

function isSitting({ game, entries }: Sitting): boolean {
  const hasParts = (reply: Reply) =>
    Object.entries(said("done", "")).every(
      ([part, blank]) => reply[part as keyof Reply]?.constructor === blank.constructor,
    );
  return (
    (game === null || (game.positions.length > 0 && game.positions.every(({ script }) => areLines(script)))) &&
    entries.every((entry) => typeof entry.asked === "string" && hasParts(entry.reply))
  );
}

/** What was stored, and what to tell the player if it could not be used. */
export function load(): [Stored, string] {
  let text: string | null;
  try {
    text = sessionStorage.getItem(key()) ?? localStorage.getItem(key());
  } catch {
    return [nothing(), ""];
  }
  if (text === null) return [nothing(), ""];
  let fault = "is damaged";
  try {
    const { version, game, entries, aside } = JSON.parse(text);
    if (version > VERSION) fault = "is from a newer version of this page";
    if (version === VERSION && isSitting({ game, entries }) && (aside === null || isSitting(aside))) {
      return [{ game, entries, aside }, ""];
    }
  } catch {
    // It is reported below.
  }
  put(() => localStorage, `${key()} unread`, text);
  return [nothing(), `The game stored in this browser ${fault}, so this is a fresh one. A copy of it has been kept.`];
}

function recent(entries: Entry[]): Entry[] {
  let room = MOST_CHARACTERS;
  const fits = (entry: Entry) => {
    const size = JSON.stringify(entry).length;
    if (size <= room) room -= size;
    else return false;
    return true;
  };
  return entries.slice(-MOST_ENTRIES).reverse().filter(fits).reverse();
}

function put(storage: () => Storage, name: string, text: string): boolean {
  try {
    storage().setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** False if the browser would not keep it. */
export function store({ game, entries, aside }: Stored): boolean {
  const kept = aside && { game: aside.game, entries: recent(aside.entries) };
  const text = JSON.stringify({ version: VERSION, game, entries: recent(entries), aside: kept });
  return [() => sessionStorage, () => localStorage].map((storage) => put(storage, key(), text)).every(Boolean);
}
