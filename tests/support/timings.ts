// The benchmark's stopwatches, and its report.

import type { Page } from "@playwright/test";
import { slide } from "./fingers.ts";

export const percentile = (times: number[], share: number) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;

export const milliseconds = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** A line of a benchmark's report. */
export function print(name: string, times: number[]) {
  const at = (share: number) => milliseconds(percentile(times, share));
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)} (${times.length} samples)`);
}

/** The intervals between animation frames while something is done. */
export async function frames(page: Page, during: () => Promise<void>) {
  const record = await page.evaluateHandle(() => {
    const record = { times: [] as number[], running: true };
    const tick = (time: number) => record.running && record.times.push(time) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
    return record;
  });
  await during();
  return record.evaluate((record) => {
    record.running = false;
    return record.times.slice(1).map((time, index) => time - (record.times[index] ?? time));
  });
}

/** The frames while a finger goes to and fro across half the screen. */
export async function panning(page: Page, passes = 6) {
  const [west, east] = [{ x: 400, y: 450 }, { x: 1000, y: 150 }];
  await page.waitForTimeout(1000);
  return frames(page, async () => {
    for (let pass = 0; pass < passes; pass++) await slide(page, [pass % 2 ? [west, east] : [east, west]], 50);
  });
}

/** From now on, how long each tap takes to be answered, and to have the pieces, the card and the camera follow. */
export async function timeTaps(page: Page) {
  const taps = await page.evaluateHandle(() => {
    const taps = { answered: [] as number[], followed: [] as number[] };
    // A button acts on the click, and the map as soon as the finger lifts.
    const time = (event: PointerEvent) => {
      const onMap = (event.target as Element).matches(".map");
      if (event.pointerType !== "touch" || onMap !== (event.type === "pointerup")) return;
      // An urgent task that is posted from an animation frame is the first to run once that frame has been painted.
      const oncePainted = (then: () => void) => requestAnimationFrame(() => void scheduler.postTask(then, { priority: "user-blocking" }));
      oncePainted(() => {
        taps.answered.push(performance.now() - event.timeStamp);
        // Timers fire in their order, so the app's have run by then.
        setTimeout(oncePainted, 0, () => taps.followed.push(performance.now() - event.timeStamp));
      });
    };
    addEventListener("pointerup", time, true);
    addEventListener("click", time, true);
    return taps;
  });
  // Even a quick player pauses between taps.
  const tap = page.touchscreen.tap.bind(page.touchscreen);
  page.touchscreen.tap = (x, y) => page.waitForTimeout(100).then(() => tap(x, y));
  return () => page.waitForTimeout(500).then(() => taps.jsonValue());
}

/** From the start of a reload until the table has been painted. */
export async function reopenings(page: Page, count = 5) {
  const times = [];
  while (times.length < count) {
    await page.waitForTimeout(500);
    await page.reload({ waitUntil: "commit" });
    const painted = await page.waitForFunction(async () => {
      while (!document.querySelector(".bar h2, [aria-label=Curtain]")) await new Promise(requestAnimationFrame);
      return new Promise<number>((painted) => setTimeout(() => painted(performance.now())));
    });
    times.push(await painted.jsonValue());
  }
  return times;
}

/** How long the app says that it is checking a file, and whether it shows how far it has come. */
export async function checking(page: Page, file: string) {
  const watch = await page.evaluateHandle(() => ({
    outcome: new Promise<{ time: number; hasProgress: boolean }>((resolve) => {
      let [began, hasProgress] = [NaN, false];
      const observer = new MutationObserver(() => {
        const toast = [...document.querySelectorAll(".toast")].find((toast) => toast.textContent.includes("Checking the file"));
        hasProgress ||= toast?.querySelector("progress")?.checkVisibility() ?? false;
        if (toast) began ||= performance.now();
        else if (began) {
          observer.disconnect();
          resolve({ time: performance.now() - began, hasProgress });
        }
      });
      observer.observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await page.locator(".importing input").setInputFiles({ name: "turn.json", mimeType: "application/json", buffer: Buffer.from(file) });
  return watch.evaluate(({ outcome }) => outcome);
}
