// A link's fragment: the format's version, a dot, and a `Replay` as JSON, compressed, in base64url.

import type { Replay } from "./protocol";

const VERSION = 1;
const MOST = { characters: 8_000, bytes: 64_000, lines: 500 };
const DAMAGED = "This link is damaged, perhaps cut short as it was copied. Ask for it again.";
const TOO_LARGE = "This link holds more than a link may, so it was not opened.";

/** Its message is for the player. */
export class LinkError extends Error {}

/** Null if the game is too long for a link. */
export async function fragmentOf(replay: Replay): Promise<string | null> {
  const json = new Blob([JSON.stringify({ script: replay.script, lines: replay.lines, check: replay.check })]);
  if (json.size > MOST.bytes || replay.script.length + replay.lines.length > MOST.lines) return null;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return fragment.length > MOST.characters ? null : fragment;
}

export async function replayOf(fragment: string): Promise<Replay> {
  // A chat may take the punctuation after a link for part of it.
  const [, version, rest] = /^(\d{1,4})\.(.*)$/s.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new LinkError(`This link has version ${version}, and this page reads up to ${VERSION}. Update the page.`);
  }
  if (fragment.length > MOST.characters) throw new LinkError(TOO_LARGE);
  const text = /^([\w-]+)[.,;:!?)]*$/.exec(rest ?? "")?.[1];
  if (Number(version) !== VERSION || !text) throw new LinkError(DAMAGED);
  let replay: Partial<Replay> | null;
  try {
    replay = JSON.parse(await inflated(text));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
  const { script, lines, check } = replay ?? {};
  if (!areLines(script) || !areLines(lines) || typeof check !== "number") throw new LinkError(DAMAGED);
  if (script.length + lines.length > MOST.lines) throw new LinkError(TOO_LARGE);
  return { script, lines, check };
}

export const areLines = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((line) => typeof line === "string");

async function inflated(text: string): Promise<string> {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST.bytes) throw new LinkError(TOO_LARGE);
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
