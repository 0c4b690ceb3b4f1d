// Measures the figures of docs/page.md. Each visit is a new browser process, and takes turns with a native start.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import examples from "../src/examples.json";
import { fragmentOf } from "../src/link";
import { host, launching, TIMEOUT } from "./browser";
import { PYTHON, ROOT, SITE } from "./places";

const REPEATS = 5;
const CASES = { "a command": ["me: Forest", "could produce Forest"], "a story": examples[0]?.lines ?? [] };

export async function bench(): Promise<void> {
  const site = await host();
  const folder = mkdtempSync(join(tmpdir(), "judgecall-page-"));
  const env = { ...process.env, JUDGECALL_HOME: join(folder, "home") };

  function native(lines: string[]): number {
    const start = performance.now();
    execFileSync(PYTHON, ["-m", "judgecall", "--json"], { input: `${lines.join("\n")}\n`, env });
    return performance.now() - start;
  }

  async function visit(lines: string[]): Promise<number> {
    const browser = await chromium.launchPersistentContext(join(folder, "profile"), launching());
    browser.setDefaultTimeout(TIMEOUT);
    await browser.addInitScript(() => {
      localStorage.clear();
      new MutationObserver(() => document.querySelector(".card.answer") && performance.mark("answered")).observe(
        document,
        { childList: true, subtree: true },
      );
    });
    const page = await browser.newPage();
    const fragment = await fragmentOf({ script: lines.slice(0, -1), lines: lines.slice(-1), check: 0 });
    await page.goto(`${site.url}#${fragment}`);
    await page.locator("[data-offline] .card.answer").waitFor();
    const time = await page.evaluate(() => performance.getEntriesByName("answered")[0]?.startTime ?? Number.NaN);
    await browser.close();
    return time;
  }

  try {
    execFileSync(PYTHON, ["-m", "compileall", "-q", `${ROOT}/engine`]);
    const sizes = readdirSync(SITE, { recursive: true, encoding: "utf8" }).map(
      (name) => statSync(join(SITE, name)).size,
    );
    console.log("| measure | page | native | ratio |\n| --- | --- | --- | --- |");
    console.log(`| download | ${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(1)} MB | | |`);
    console.log(`| first visit, over loopback | ${(await visit(CASES["a command"])).toFixed(0)} ms | | |`);
    for (const [name, lines] of Object.entries(CASES)) {
      native(lines);
      let [ours, theirs] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
      for (let turn = 0; turn < REPEATS; turn++) {
        [ours, theirs] = [Math.min(ours, await visit(lines)), Math.min(theirs, native(lines))];
      }
      const figures = [`${ours.toFixed(0)} ms`, `${theirs.toFixed(0)} ms`, `${(ours / theirs).toFixed(1)}x`];
      console.log(`| return visit to the answer to ${name} | ${figures.join(" | ")} |`);
    }
  } finally {
    site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
