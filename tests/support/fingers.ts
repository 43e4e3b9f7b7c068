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
