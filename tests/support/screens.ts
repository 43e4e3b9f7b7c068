import { test } from "./fixtures.ts";

export const TABLETS = { landscape: { width: 1180, height: 820 }, portrait: { width: 820, height: 1180 } };
export const PHONE = { width: 390, height: 844 };

/** Declares the same tests for a tablet held either way. */
export function onTablets(declare: () => void) {
  for (const [name, viewport] of Object.entries(TABLETS)) {
    test.describe(name, () => {
      test.use({ viewport });
      declare();
    });
  }
}
