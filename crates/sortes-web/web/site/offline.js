// Installs the service worker that keeps the app's own files, and follows its updates.
import { Store } from "../lib/store.js";
import { retire, whenIdle } from "./holder.js";

const CHECK_MILLISECONDS = 3_600_000;

export const worksOffline = new Store(false);

/** Takes up a newer release, if there is one. */
export const update = new Store(/** @type {(() => void) | null} */ (null));

/** Stored files are not touched, and drafts outlive a reload. Only a request on its way must end first. */
async function reload() {
  await whenIdle();
  location.reload();
}

export async function workOffline() {
  // The service worker's downloads would slow the first one of the engine, so they wait for the page's first request.
  await new Promise((resolve) => setTimeout(resolve));
  await whenIdle();
  try {
    follow(await navigator.serviceWorker.register("service-worker.js"));
  } catch {
    // Over plain HTTP, or with storage blocked. The settings say that the app needs the network.
  }
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const workers = navigator.serviceWorker;
  let isAccepted = false;
  let isControlled = Boolean(workers.controller);
  const offer = () => {
    if (!registration.waiting || !isControlled) return;
    update.set(() => {
      isAccepted = true;
      registration.waiting?.postMessage("activate");
    });
  };
  const watchInstalling = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offer();
  workers.ready.then(() => worksOffline.set(true));
  workers.addEventListener("controllerchange", () => {
    if (isAccepted) {
      reload();
    } else if (isControlled) {
      // Another tab took the update. This one goes on with the new engine, and reloads when its user wants.
      retire();
      update.set(reload);
    }
    isControlled = true;
  });
  // Offline, there is simply no update.
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_MILLISECONDS);
  document.addEventListener("visibilitychange", check);
}
