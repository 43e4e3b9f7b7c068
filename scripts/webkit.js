// `./run webkit`: takes the guided game in WebKitGTK, then reloads it with the host gone.
// Playwright drives only its own build of WebKit, so this speaks WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import sirv from "sirv";

const PICTURES = "test-results/webkit";
const MOST_TAPS = 150;

/** @param {import("node:http").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

const [site, probe] = [createServer(sirv("dist", { dev: true })), createServer()];
const [sitePort, driverPort] = [await listen(site), await listen(probe)];
await once(probe.close(), "close");
const driver = spawn("WebKitWebDriver", [`--port=${driverPort}`], { stdio: "ignore" });
let base = `http://127.0.0.1:${driverPort}`;

/**
 * @param {string} path
 * @param {object} [body]
 */
async function send(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

/** @param {() => unknown} script */
const run = (script) => send("/execute/sync", { script: `return (${String(script)})()`, args: [] });

/**
 * @param {string} what
 * @param {() => Promise<unknown>} attempt
 */
async function until(what, attempt) {
  for (let tries = 0; tries < 300; tries++, await sleep(200)) {
    if (await attempt().catch(() => false)) return;
  }
  assert.fail(`Waited in vain for ${what}`);
}

/** @param {string} name */
const picture = async (name) => writeFile(`${PICTURES}/${name}.png`, await send("/screenshot"), "base64");

/** @param {{ x: number, y: number, words: string }} cue */
function press({ x, y, words }) {
  // The driver never lets go of the right button, so that click is made up.
  const menu = `document.elementFromPoint(${x}, ${y}).dispatchEvent(new MouseEvent("contextmenu", arguments[0]))`;
  if (words.includes("right-click")) return send("/execute/sync", { script: menu, args: [{ clientX: x, clientY: y }] });
  const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

/** Runs in the page: where the coach points, once nothing glides any more. */
async function look() {
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const glides = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(glides.map((glide) => glide.finished));
  const target = document.querySelector("[data-coached=tap]") ?? document.querySelector(".invitation button");
  if (!target) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const words = document.querySelector(".coach p")?.textContent ?? "";
  return { words, x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
}

const verdict = () => run(() => document.querySelector("[aria-label=Verdict] h2")?.textContent);

try {
  await mkdir(PICTURES, { recursive: true });
  await until("the driver", () => send("/status"));
  const { sessionId, capabilities } = await send("/session", { capabilities: {} });
  base += `/session/${sessionId}`;
  await send("/window/rect", { width: 1180, height: 860 });
  await send("/url", { url: `http://127.0.0.1:${sitePort}/` });
  await until("the offline files", () => run(() => document.body.textContent.includes("Every scenario is on this device")));
  await picture("start");

  site.close().closeAllConnections();
  await send("/refresh", {});
  await until("the start page, offline", () => run(look));
  await press(await run(look));
  await until("the table", () => run(() => Boolean(document.querySelector(".coach"))));
  let taps = 0;
  for (let next = await run(look); next; next = await run(look)) {
    assert(++taps < MOST_TAPS, `The lesson is stuck at: ${next.words}`);
    if (/^(Moving|Reading the odds|Losses)/.test(next.words)) await picture(next.words.split(" ")[0].toLowerCase());
    await press(next);
  }
  assert(await verdict(), "The lesson ended before the game");
  await send("/refresh", {});
  await until("the saved game", verdict);
  console.log(`WebKit ${capabilities.browserVersion}, offline: ${await verdict()} in ${taps} taps. See ${PICTURES}.`);
} finally {
  await picture("last").catch(() => undefined);
  await send("", undefined, "DELETE").catch(() => undefined);
  driver.kill();
  site.close();
}
