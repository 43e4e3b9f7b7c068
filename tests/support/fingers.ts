import type { Page } from "@playwright/test";
import type { Point } from "./table.ts";

/** Slides fingers over the screen, each from its first point to its second. Playwright itself can only tap. */
export async function slide(page: Page, fingers: [Point, Point][], steps = 6) {
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step <= steps; step++) {
    const between = (from: number, to: number) => from + ((to - from) * step) / steps;
    const touchPoints = fingers.map(([from, to], id) => ({ id, x: between(from.x, to.x), y: between(from.y, to.y) }));
    await device.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}

/** Draws with one finger through these points. `meanwhile` runs before it lifts. */
export async function trace(page: Page, points: Point[], meanwhile?: () => Promise<void>) {
  const device = await page.context().newCDPSession(page);
  const type = (index: number) => (index === 0 ? "touchStart" : "touchMove");
  for (const [index, point] of points.entries()) {
    await device.send("Input.dispatchTouchEvent", { type: type(index), touchPoints: [point] });
  }
  await meanwhile?.();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}

/** A quick stroke that lifts while it is still moving. Its events carry their own times, so a busy machine cannot slow it. */
export async function flick(page: Page, from: Point, to: Point) {
  const [device, steps, begun] = [await page.context().newCDPSession(page), 6, Date.now() / 1000];
  for (let step = 0; step <= steps + 1; step++) {
    const at = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const type = step === 0 ? "touchStart" : step > steps ? "touchEnd" : "touchMove";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: step > steps ? [] : [at], timestamp: begun + step / 60 });
  }
  await device.detach();
}

/** Keeps a finger down until something has come of it. */
export async function hold(page: Page, { x, y }: Point, until: () => Promise<void>) {
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await until();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}
