import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";

/** Every test has repeatable dice, and fails on an error in the page or a request that leaves the site. */
export const test = base.extend<{ faults: string[]; otherDevice: Page }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      await watch(context, baseURL, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  otherDevice: async ({ browser, baseURL, faults }, use) => {
    const context = await browser.newContext();
    await watch(context, baseURL, faults);
    await use(await context.newPage());
    await context.close();
  },
});

export async function watch(context: BrowserContext, site: string | undefined, faults: string[]) {
  context.on("weberror", (error) => faults.push(error.error().message));
  // This is also where the browser reports what the content security policy has blocked.
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const isOwn = site && [site, `blob:${new URL(site).origin}/`].some((home) => request.url().startsWith(home));
    if (!isOwn) faults.push(`Requested ${request.url()}`);
  });
  await context.addInitScript(() => {
    let state = 1939;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647)));
      return array;
    };
  });
}
