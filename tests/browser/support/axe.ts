import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

async function seriousViolations(page: Page): Promise<string[]> {
  // The source is evaluated, because the page's Content-Security-Policy forbids adding a script element.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  });
}

/** axe finds no serious or critical fault on the screen as it stands, in the light theme or the dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousViolations(page), `in the ${colorScheme} theme`).toEqual([]);
  }
}
