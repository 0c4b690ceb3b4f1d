// Checks how a state of the page looks, and leaves pictures of it in build/page-shots.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { DESKTOP, PHONE } from "../tools/browser";
import { ROOT } from "../tools/places";

/** What a finger would miss, and what runs off the side. */
function misfits(): string[] {
  const shown = (element: Element) => element.checkVisibility({ visibilityProperty: true });
  const small = [...document.querySelectorAll<HTMLElement>("button, summary, textarea, [role=option]")].filter(
    (element) => shown(element) && Math.min(element.offsetWidth, element.offsetHeight) < 44,
  );
  const wide = [...document.querySelectorAll("html, section, dialog, .card, .piece")].filter(
    (element) => shown(element) && element.scrollWidth > element.clientWidth + 1,
  );
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 120));
}

let turn = 0;

/** Each state is seen at both sizes, one light and one dark, and they take turns. It ends on the phone. */
export async function look(page: Page, state: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  turn += 1;
  for (const [place, [name, size]] of Object.entries({ desktop: DESKTOP, phone: PHONE }).entries()) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: (turn + place) % 2 ? "dark" : "light", reducedMotion: "reduce" });
    await page.evaluate(() => document.querySelector(".entry:last-child")?.scrollIntoView());
    await page.screenshot({ path: `${ROOT}/build/page-shots/${state}-${name}.png` });
    const faults = await page.evaluate(async () => {
      const exclude = [".entry:not(:last-child)"];
      const found = await (window as unknown as { axe: typeof axe }).axe.run({ exclude }, { preload: false });
      return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    });
    assert.deepEqual([...faults, ...(await page.evaluate(misfits))], [], `${state}, on a ${name}`);
  }
}
