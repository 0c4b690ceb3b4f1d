// Takes the README's picture. The tests take one of every state, in build/page-shots.

import { chromium } from "playwright-core";
import { host, launching, settled, TIMEOUT, type } from "./browser";
import { ROOT } from "./places";

const BOARD = `me: 2 Forest; Tarmogoyf; Jace Beleren
me graveyard: Wooded Foothills; Grizzly Bears
opp: Mountain; Island; Serra Angel (+1/+1=1)
opp cast Lightning Bolt -> Tarmogoyf`;

export async function screenshot(): Promise<void> {
  const site = await host();
  const browser = await chromium.launch(launching());
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 850 }, deviceScaleFactor: 0.8 });
    page.setDefaultTimeout(TIMEOUT);
    await page.goto(site.url);
    await type(page, BOARD);
    await type(page, "Does my Tarmogoyf survive?");
    await page.locator(".entry:last-child summary").first().click();
    await page.locator(".entry:last-child .beneath .steps").waitFor();
    await settled(page);
    await page.locator(".entry:last-child").evaluate((entry) => entry.scrollIntoView());
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${ROOT}/docs/page.png` });
  } finally {
    await browser.close();
    site.close();
  }
}
