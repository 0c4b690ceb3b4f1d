// Runs the engine, away from the page's own thread.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { ENVIRONMENT, install, unpack } from "./pack";
import { cacheName, type FromWorker, type ToWorker } from "./protocol";

const START = `
import gc, importlib
gc.disable()
importlib.invalidate_caches()
from judgecall.inference.cache import collect_rarely
from judgecall.shell.page.bridge import Bridge

def start(watch):
    bridge = Bridge(watch)
    collect_rarely()
    gc.freeze()
    gc.enable()
    return bridge.call
start`;

const tell = (message: FromWorker) => postMessage(message);
const total = Object.values(BUILT.parts).reduce((sum, part) => sum + part.size, 0);
let received = 0;
let token = "";
let call: (request: string) => string;

async function download(base: string, file: string): Promise<ArrayBuffer> {
  const address = new URL(file, base).href;
  // There is no cache on plain http, or in some private windows.
  const cache = await self.caches?.open(cacheName(base)).catch(() => undefined);
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address));
  if (!response.ok || !response.body) throw new Error(`${file} could not be fetched (${response.status}).`);
  const chunks: BlobPart[] = [];
  const counting = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output) {
      received += chunk.length;
      if (!kept) {
        chunks.push(chunk);
        tell({ is: "loading", share: received / total });
      }
      output.enqueue(chunk);
    },
  });
  try {
    const whole = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(whole).arrayBuffer();
    // Only what has passed gzip's checksum is kept. A full disk costs just the offline copy.
    if (!kept) await cache?.put(address, new Response(new Blob(chunks))).catch(() => undefined);
    return bytes;
  } catch {
    await cache?.delete(address);
    throw new Error("A part of it did not arrive whole.");
  }
}

function isCancelled(doing: string, share: number): boolean {
  tell({ is: "working", doing, share });
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

async function start(base: string): Promise<void> {
  const [runtime, stdlib, engine] = await Promise.all([
    download(base, BUILT.parts.runtime.file),
    download(base, BUILT.parts.stdlib.file),
    download(base, BUILT.parts.engine.file),
  ]);
  tell({ is: "loading", share: 1 });
  // Pyodide fetches two files, which are here already. From now on nothing in this worker can fetch anything.
  const held = new Map([
    [`${base}pyodide.asm.wasm`, runtime],
    [`${base}python_stdlib.zip`, stdlib],
  ]);
  self.fetch = async (wanted) => {
    const bytes = held.get(String(wanted));
    if (!bytes) throw new Error(`The engine has no ${wanted}.`);
    held.delete(String(wanted));
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide only logs this failure, which is that of an old browser, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const made = instantiateStreaming(...given);
    made.catch(() => tell({ is: "broken", why: "This browser can't run it." }));
    return made;
  };
  const python = await loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents: LOCK,
    createPyodideModule,
    env: { ...ENVIRONMENT },
  });
  install(python, unpack(new Uint8Array(engine)));
  call = python.runPython(START)(isCancelled);
  tell({ is: "ready" });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("base" in data) return await start(data.base);
    token = data.token;
    tell({ is: "result", json: call(data.request) });
  } catch (error) {
    tell({ is: "broken", why: error instanceof Error ? error.message : String(error) });
  }
};
