// The page's side of playing offline. `worker/worker.js` keeps the files.

/** @typedef {"unsupported" | "fetching" | "failed" | "ready" | "outdated"} State */

/** The computer's worker loads this script with the app, and has no document. */
const VERSION = globalThis.document?.querySelector("meta[name=version]")?.getAttribute("content") ?? "";
/** Absent where the site is not served securely. */
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {State} */
let state = workers ? "fetching" : "unsupported";
/** @type {((state: State) => void)[]} */
const watchers = [];

export const version = () => VERSION;

/** @param {(state: State) => void} watcher Is told the state now, and after each change. */
export function watchOffline(watcher) {
  watchers.push(watcher);
  watcher(state);
}

export async function keepOffline() {
  if (!workers) return;
  document.addEventListener("visibilitychange", () => document.hidden || void checkForUpdate());
  addEventListener("online", () => void checkForUpdate());
  await checkForUpdate();
}

/** Resolves to whether the site answered and whatever it had to offer is now on the device. */
export async function checkForUpdate() {
  try {
    // A first worker that fails to install takes its registration with it.
    if (!registration?.active && !registration?.installing) await register();
    if (!registration?.installing) await registration?.update();
    const worker = registration?.installing ?? registration?.waiting;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return Boolean(registration?.active) && worker?.state !== "redundant";
  } catch {
    return false;
  } finally {
    await review();
  }
}

/** Makes the newest version the one that pages open with, and reloads this page. Resolves to false if it cannot. */
export async function update() {
  const isChosen = (await ask("update")) !== undefined;
  if (isChosen) location.reload();
  return isChosen;
}

async function register() {
  registration = await workers?.register("worker.js", { updateViaCache: "none" });
  registration?.addEventListener("updatefound", follow);
}

function follow() {
  registration?.installing?.addEventListener("statechange", () => void review());
}

async function review() {
  if (registration?.installing || registration?.waiting) return;
  const newest = await ask("newest");
  report(newest === undefined ? "failed" : newest === VERSION ? "ready" : "outdated");
}

/** @param {State} next */
function report(next) {
  state = next;
  for (const watcher of watchers) watcher(state);
}

/**
 * Resolves to the worker's version, or to nothing if there is no worker or it lacks some of its files.
 * @param {"newest" | "update"} request
 * @returns {Promise<string | undefined>}
 */
function ask(request) {
  return new Promise((resolve) => {
    if (!registration?.active) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (/** @type {MessageEvent<string | undefined>} */ answer) => resolve(answer.data ?? undefined);
    registration.active.postMessage({ request, version: VERSION }, [port2]);
  });
}
