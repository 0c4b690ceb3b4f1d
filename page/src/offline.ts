// Starts the service worker, and offers a newer version once that is all here.

import { button, notice, trusted } from "./dom";

export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  // The page works without one: on plain http, or where the browser refuses.
  const registration = await workers?.register(trusted("offline.js")).catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    const update = () => {
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    };
    notice("update", "A newer version is ready. Your game is kept.", button("Update", update));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  await workers.ready;
  document.documentElement.dataset.offline = "ready";
}
