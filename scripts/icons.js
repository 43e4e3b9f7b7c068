// Draws the icons of the installed app from public/icon.svg: `./run icons`.
import { readFile } from "node:fs/promises";
import { env } from "node:process";
import { chromium } from "@playwright/test";

const emblem = await readFile("public/icon.svg", "utf8");
const browser = await chromium.launch({ executablePath: env.CHROMIUM || undefined });
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the emblem inside the circle that a launcher may cut out.
  await page.setContent(`<body style="margin: 13%; background: #26302c; overflow: hidden">${emblem}`);
  await page.screenshot({ path: `public/icons/${size}.png` });
}
await browser.close();
