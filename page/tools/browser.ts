// Chromium, and a plain static host for it: for the tests, the benchmark and the screenshots.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, normalize } from "node:path";
import type { Page } from "playwright-core";
import { SITE } from "./places";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
/** Long enough for a machine that is busy with other work. */
export const TIMEOUT = Number(process.env.PAGE_TIMEOUT ?? 120_000);

const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function launching(): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  const executablePath = process.env.CHROMIUM || paths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("No Chromium is on PATH. Install it, or set CHROMIUM to the program's path.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"] };
}

export interface Host {
  url: string;
  requests: string[];
  /** Changes a file on its way out. With null the connection is dropped, as if there were no network. */
  alter: (name: string, content: Buffer) => Buffer | string | null | Promise<Buffer>;
  close(): void;
}

/** It serves from a sub-path, and sets no header but the type. */
export async function host(): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://localhost").pathname);
    const name = path.slice(FOLDER.length) + (path.endsWith("/") ? "index.html" : "");
    made.requests.push(name);
    const found = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => null));
    const content = await made.alter(name, found || Buffer.from(""));
    if (content === null) return void request.socket.destroy();
    response.writeHead(found ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const made: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    requests: [],
    alter: (_, content) => content,
    close: () => server.close().closeAllConnections(),
  };
  return made;
}

/** Waits until the answer is in, or a choice is up, and the board is drawn. */
export async function settled(page: Page): Promise<void> {
  await page.locator("body:not(:has([aria-busy], [data-busy]))").waitFor({ state: "attached" });
}

export async function type(page: Page, text: string): Promise<void> {
  await page.locator("#line").fill(text);
  await page.locator("#line").press("Enter");
  await settled(page);
}
