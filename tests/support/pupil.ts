import { expect, type Page } from "@playwright/test";

/** Someone who knows nothing, and taps only what the coach points at. */
export class Pupil {
  readonly page: Page;
  /** What the coach said before each tap. */
  readonly heard: string[] = [];

  constructor(page: Page) {
    this.page = page;
  }

  get coach() {
    return this.page.getByRole("region", { name: "Coach" });
  }

  static async enrol(page: Page, game = "Third Reich") {
    await page.goto("");
    await page.getByRole("region", { name: `Learn ${game}` }).getByRole("button").tap();
    const pupil = new Pupil(page);
    await expect(pupil.coach).toBeVisible();
    return pupil;
  }

  /** What the coach says and where it points, once the screen is at rest. */
  look() {
    return this.page.evaluate(async () => {
      for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
      const words = document.querySelector(".coach p")?.textContent ?? "";
      const [target, ...others] = document.querySelectorAll("[data-coached=tap]");
      if (!target || others.length > 0) throw new Error(`The coach does not point at one thing: ${words}`);
      const { left, top, width, height } = target.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const onTop = document.elementFromPoint(x, y);
      return { words, x, y, clear: target.matches(".ring") ? Boolean(onTop?.closest(".map")) : target.contains(onTop) };
    });
  }

  async obey() {
    const { words, x, y, clear } = await this.look();
    expect(clear, `Nothing covers the target of: ${words}`).toBe(true);
    expect(this.heard.push(words), `The lesson is stuck at: ${words}`).toBeLessThan(150);
    await (words.includes("Hold a finger") ? this.hold(x, y) : this.page.touchscreen.tap(x, y));
  }

  /** Until the lesson is over, or the coach says this. */
  async follow(until?: string) {
    while (await this.coach.isVisible()) {
      if (until && (await this.coach.innerText()).includes(until)) return;
      await this.obey();
    }
    expect(until, "The lesson ended first").toBeUndefined();
  }

  private async hold(x: number, y: number) {
    const device = await this.page.context().newCDPSession(this.page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(this.page.getByRole("complementary")).toBeVisible();
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await device.detach();
  }
}
