/** Helpers that use the page by keyboard alone. */
import type { Locator } from "@playwright/test";

const MAX_PRESSES = 80;

/** Presses a key until something has the focus. */
export async function reach(target: Locator, key = "Tab") {
  for (let presses = 0; presses < MAX_PRESSES; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}.`);
}

export async function press(target: Locator) {
  await reach(target);
  await target.page().keyboard.press("Enter");
}
