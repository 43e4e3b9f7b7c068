import type { Page } from "@playwright/test";
import { stage } from "./staging.ts";

/** Poland, as the German army is about to move. Its stack in 1914 is an HQ, an ARM, an INF and aircraft. */
export const offensive = (page: Page) =>
  stage(page, "poland-1939", (position) => {
    const fielded = position.units.map((unit, id) => ({ ...unit, id })).filter(({ place }) => place !== "pool");
    const active = fielded.filter(({ nation }) => nation === "Germany").map(({ id }) => ({ unit: id, points: 3 }));
    position.phase = "operations";
    position.impulse = { nation: "Germany", chit: "general_offensive", stage: "movement", nations: ["Germany"], active };
  });
