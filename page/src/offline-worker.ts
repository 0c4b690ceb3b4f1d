// The service worker: keeps one whole version of the site, and serves it before asking the network.

import { cacheName } from "./protocol";

declare const self: ServiceWorkerGlobalScope;

const base = self.registration.scope;
const address = (name: string) => new URL(name, base).href;
// A file's name has its hash. A page's has none, so each version keeps its own copy.
const keyOf = (page: string) => `${address(page)}?${KEPT.version}`;
const opened = () => caches.open(cacheName(base));

async function keep(): Promise<void> {
  const cache = await opened();
  for (const [file, integrity] of Object.entries(KEPT.files)) {
    if (!(await cache.match(address(file)))) await cache.add(new Request(address(file), { integrity }));
  }
  for (const page of KEPT.pages) {
    const response = await fetch(address(page), { cache: "reload" });
    const text = await response.text();
    if (!text.includes(KEPT.version)) throw new Error(`${page} is of another version.`);
    await cache.put(keyOf(page), new Response(text, { headers: response.headers }));
  }
}

async function dropOthers(): Promise<void> {
  const cache = await opened();
  const wanted = new Set([...Object.keys(KEPT.files).map(address), ...KEPT.pages.map(keyOf)]);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await (await opened()).match(request.mode === "navigate" ? keyOf(path) : path);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(base)) event.respondWith(answer(event.request));
});
