// Drives the built site in Chromium. Starting Python is the slow step, so the tests share a page and run in order.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import { type Host, host, launching, PHONE, settled, TIMEOUT, type } from "../tools/browser";
import { look } from "./looks";

const KEY = "judgecall /some/folder/";
const ENDLESS = "repeat 500 enter Soul Warden | resolve all";
const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

let browser: Browser;
let context: BrowserContext;
let page: Page;
let site: Host;
let elsewhere: Host;
let faults: string[] = [];

async function newContext(): Promise<BrowserContext> {
  const made = await browser.newContext({ viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  made.setDefaultTimeout(TIMEOUT);
  made.on("weberror", (error) => faults.push(String(error.error())));
  made.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  made.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(site.url).origin)
    )
      faults.push(request.url());
  });
  return made;
}

before(async () => {
  [site, elsewhere, browser] = await Promise.all([host(), host(), chromium.launch(launching())]);
  context = await newContext();
  page = await context.newPage();
});

afterEach(() => {
  site.alter = (_, content) => content;
  // The test of the policy names the second host on purpose, and word of that can come late.
  assert.deepEqual(
    faults.splice(0).filter((fault) => !fault.includes(elsewhere.url)),
    [],
  );
});

after(async () => {
  await browser?.close();
  site.close();
  elsewhere.close();
});

const last = (on = page) => on.locator(".entry").last();
const said = (on = page) => last(on).locator(".card").innerText();
const named = (name: string | RegExp, on = page) => on.getByRole("button", { name, exact: true });
const fixture = (name: string) => readFileSync(`test/formats/1/${name}`, "utf8").trim();
const packed = (link: unknown) => `1.${deflateSync(JSON.stringify(link)).toString("base64url")}`;

async function ask(text: string, on = page): Promise<string> {
  await type(on, text);
  return said(on);
}

async function press(name: string | RegExp, on = page): Promise<void> {
  await named(name, on).last().click();
  await settled(on);
}

/** A link opened in a tab that has the page already. */
async function follow(fragment: string): Promise<string> {
  await page.evaluate(
    async ([text, most]) => {
      location.hash = text;
      const end = Date.now() + most;
      while (location.hash) {
        if (Date.now() > end) throw new Error("The link was not taken up.");
        await new Promise((later) => setTimeout(later, 10));
      }
    },
    [fragment, TIMEOUT] as const,
  );
  await settled(page);
  return said();
}

test("a first visit shows its progress and some examples, and one can be asked meanwhile", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  site.alter = (name, content) => (name.startsWith("engine") ? held.then(() => content) : content);
  await page.goto(site.url);
  await page.getByText(/Fetching the rules.*[1-9]\.\d of \d+\.\d MB/).waitFor();
  try {
    await look(page, "first-visit");
    await named(/Counters and doubling/).click();
    await page.locator(".working").waitFor();
  } finally {
    release();
  }
  await settled(page);
  assert.match(await said(), /^Jace Beleren has 8 loyalty counters\./);
  assert.match(await said(), /assumed\s+mana is taken as paid.*read as\s+me: Doubling Season/is);
  assert.match(await page.locator("#spoken").innerText(), /8 loyalty counters.*Assumed: mana/);
  await look(page, "answer");
  await page.locator("[data-offline]").waitFor();
  assert.equal(site.requests.filter((name) => name.endsWith(".bin")).length, 3, "nothing large is fetched twice");
});

test("a reason opens to its proof, to the proof of that, and to its clause", async () => {
  await last().locator("summary", { hasText: "Doubling Season does not apply" }).click();
  await last().locator(".beneath summary", { hasText: "you control Jace Beleren" }).click();
  await last().locator(".beneath .beneath .steps").waitFor();
  await press("CR 614.16");
  assert.match(await last().locator(".clause:visible").innerText(), /614\.16 is encoded.*no official text/s);
  await look(page, "proof");
});

test("names complete in commands and in stories, by keyboard and by touch", async () => {
  const line = page.locator("#line");
  await line.fill("They have Blood Moo");
  await page.getByRole("option", { name: "Blood Moon" }).waitFor();
  await look(page, "completion");
  await line.press("Tab");
  assert.equal(await line.inputValue(), "They have Blood Moon");
  await line.fill("me: Llanowar El");
  await page.getByRole("option", { name: "Llanowar Elves" }).waitFor();
  await line.press("ArrowUp");
  assert.equal(await page.getByRole("option", { selected: true }).innerText(), "Llanowar Elves");
  await line.press("Enter");
  assert.equal(await line.inputValue(), "me: Llanowar Elves");
  await line.fill("cast Lightning Bo");
  await page.getByRole("option", { name: "Lightning Bolt" }).click();
  assert.equal(await line.inputValue(), "cast Lightning Bolt");
  await line.fill("");
  await line.press("ArrowUp");
  assert.match(await line.inputValue(), /^I have Doubling Season/);
});

test("choices are buttons, and giving one up changes nothing", async () => {
  await press("New game");
  await ask(`me: 3 Mountain; Forest; Kitchen Finks (-1/-1=1); 2 1/1 green Saproling token; Jace Beleren
    me hand: Lightning Bolt; Opt; Shock
    opp: Island (tapped); Serra Angel (tapped, +1/+1=2); Hill Giant
    opp set poison 3
    set pool {G}{U}`);
  assert.match(await ask("cast Lightning Bolt"), /Your choice\s+Target for Lightning Bolt/i);
  await look(page, "choice");
  await press("Cancel");
  assert.match(await ask("count hand"), /3 cards/);
  await ask("discard Opt | draw 1");
  await ask("suppose you discard two cards");
  assert.ok(await named("Done").isDisabled());
  await named("Shock").click();
  await named("unknown card").click();
  await look(page, "several-choices");
  await press("Done");
  assert.match(await said(), /discard.*Shock/);
  await ask("cast Lightning Bolt");
  await press("Hill Giant");
  assert.match(await said(), /targeting Hill Giant/);
});

test("the board is drawn by player, and a tapped card offers questions", async () => {
  await press(/^Board/);
  const [mine, theirs] = [page.locator(".side", { hasText: "Kitchen Finks" }), page.locator(".side").last()];
  assert.match(await page.locator(".stack").innerText(), /Lightning Bolt \(yours\) targets Hill Giant/);
  assert.match(await theirs.innerText(), /opp\s+3 poison\s+20 life/);
  assert.match(await theirs.locator(".tapped").first().innerText(), /Serra Angel\s+\+1\/\+1 ×2\s+tapped.*6\/6/s);
  assert.equal(await mine.getByRole("img", { name: "green or white mana" }).count(), 2);
  await look(page, "board");
  await press("Resolve the top");
  assert.match(await said(), /Hill Giant is destroyed/);
  await last().locator("summary").click();
  await last().locator(".steps").waitFor();
  await look(page, "action");
  await press(/^Board/);
  await press(/^Jace Beleren/);
  await look(page, "card");
  await press(/^Can .*−10.* be activated/);
  assert.match(await said(), /^No/);
});

test("undo takes back an action, and redo makes it again", async () => {
  await press("Undo");
  assert.equal(await page.locator(".stack").count(), 1);
  await press("redo");
  assert.equal(await page.locator(".stack").count(), 0);
});

test("everything can be done with the keyboard alone", async () => {
  const focused = () => page.evaluate(() => document.activeElement?.textContent ?? "");
  const tabTo = async (words: RegExp) => {
    for (let presses = 0; !words.test(await focused()); presses++) {
      assert.ok(presses < 30, `Tab does not reach ${words}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await settled(page);
  };
  await ask("cast Lightning Strike (paid)");
  await tabTo(/^opp$/);
  assert.match(await said(), /targeting opp/);
  await ask("board");
  await tabTo(/^Resolve the top$/);
  await ask("board");
  await tabTo(/^Kitchen Finks.{0,40}$/);
  await tabTo(/^How big is it\?$/);
  assert.match(await said(), /^Kitchen Finks is 2\/1/);
  await ask("cast Lightning Strike (paid)");
  await page.keyboard.press("Escape");
  await settled(page);
  assert.match(await said(), /Cancelled/);
  await press("Help");
  await look(page, "help");
  await page.keyboard.press("Escape");
  assert.equal(await focused(), "Help");
});

test("a word can be typed for an open choice, a bare decklist is placed, and a suggestion is tapped", async () => {
  await press("New game");
  await ask("play Cavern of Souls");
  await page.getByLabel("Or type another").fill("Elff");
  await press("Choose");
  assert.match(await said(), /'Elff' is no creature type/);
  await page.getByLabel("Or type another").fill("Elf");
  await look(page, "open-choice");
  await press("Choose");
  assert.match(await said(), /You choose Elf for Cavern of Souls/);
  await ask(`Deck${"\n1 Opt".repeat(9)}`);
  await press("opp hand");
  assert.match(await last().innerText(), /8 more lines.*9 in hand/s);
  await ask("me: Forrest");
  await press("me: Forest");
  assert.match(await said(), /^Placed.*Forest/);
  await ask("help actions");
  assert.match(await last().locator(".term", { hasText: "play CARD" }).innerText(), /^play CARD\s+play a land$/);
  await look(page, "commands");
});

test("among three players and a crowd of tokens, combat is played by tapping", async () => {
  await ask("new me; ann; bob\nme: 30 1/1 green Saproling token\nann: Wall of Wood");
  await ask("cast Shock (paid)");
  assert.match(await said(), /Saproling \(3 of 30\)\s+Wall of Wood\s+27 more/);
  await look(page, "crowd");
  await press("Cancel");
  for (const name of [/^Board/, /Saproling/, "Attack ann with all 30", /^Board/, /^Wall of Wood/, "Block Saproling"])
    await press(name);
  await press(/^Board/);
  assert.equal(await page.locator(".piece").count(), 3);
  await look(page, "combat");
  await press("Go to damage");
  assert.match((await page.locator("#table").textContent()) ?? "", /annhas lost-9 life/);
});

test("a caveat stands under the answer and over the board, and is spoken", async () => {
  await press("New game");
  await ask("me: Grizzly Bears; Chaos Orb");
  await ask("activate Chaos Orb (paid) | resolve all");
  await ask("pt Grizzly Bears");
  assert.match(await last().locator(".headline + .caveats").innerText(), /Caveat.*Chaos Orb/s);
  assert.match((await page.locator("#table .caveats").textContent()) ?? "", /Chaos Orb/);
  assert.match(await page.locator("#spoken").innerText(), /Caveat/);
  assert.match(await page.locator("#to-board").innerText(), /has a caveat/);
  await look(page, "caveat");
  await ask("cast Grizzly Bears");
  await look(page, "illegal");
  await ask("show Grizzly Bears");
  await look(page, "text");
});

test("an answer is shared as a link and as text", async () => {
  await press("New game");
  await ask("They have Blood Moon. Is my Dryad Arbor still a creature?");
  await ask("What color is it?");
  await press("Share");
  await named("Copy text").waitFor();
  await look(page, "share");
  await press("Copy text");
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Dryad Arbor is green/);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await press("Close");
  await press("New game");
  await ask("me: Sol Ring");

  const tab = await context.newPage();
  await tab.goto(link);
  await tab.waitForURL(site.url);
  await settled(tab);
  assert.match(await said(tab), /^Dryad Arbor is green/);
  assert.match(await tab.locator(".asked").innerText(), /^They have Blood Moon.*\nWhat color is it\?$/);
  await look(tab, "link");
  await press("Back to my game", tab);
  assert.match(await ask("max mana", tab), /\b2\b/);
  await tab.close();
});

test("a link of version 1 opens, and the game before it can be had back", async () => {
  assert.match(await follow(`${fixture("link.txt")}).`), /^Exotic Orchard could produce \{G\}\./);
  assert.equal(await last().locator(".caveats").count(), 0);
  const other = packed({ script: ["me: Island"], lines: ["max mana"], check: 7 });
  assert.match(await follow(other), /answer was different when this link was made/);
  await press("Keep this one");
  await press("Undo");
  await press("Undo");
  assert.match(await ask("where Sol Ring"), /battlefield/);
});

test("a damaged, oversized or hostile link gets a plain message, and changes nothing", async () => {
  const good = fixture("link.txt");
  const game = () => page.evaluate((key) => JSON.stringify(JSON.parse(localStorage.getItem(key) ?? "").game), KEY);
  const before = await game();
  const playing = (...script: string[]) => packed({ script, lines: ["life"], check: 0 });
  const hostile = ["save /app/x", "load /app/x", "deck /app/experta/rule.py", "reload", "budget 999999"];
  const links: (readonly [string, RegExp])[] = [
    [good.slice(0, -9), /damaged/],
    [`${good.slice(0, 30)}AAAA${good.slice(34)}`, /damaged/],
    ["%3Cscript%3E", /damaged/],
    [packed(null), /damaged/],
    [packed({ script: [{}], lines: [], check: 0 }), /damaged/],
    [`2.${good.slice(2)}`, /version 2/],
    [`1.${"A".repeat(9000)}`, /more than a link may/],
    [playing("x".repeat(2_000_000)), /more than a link may/],
    [playing(...Array(501).fill("gain 1")), /more than a link may/],
    ...hostile.map((line) => [playing(line), /not opened.*only plays and answers/s] as const),
    [packed({ script: [], lines: ["life", "export mermaid /app/x"], check: 0 }), /not opened.*only plays and answers/s],
    [playing("gain 1 | save /app/x"), /not opened/],
    [playing("play Forest", "play Island"), /not opened.*'play Island' can't be played/s],
  ];
  for (const [fragment, message] of links) assert.match(await follow(fragment), message, fragment.slice(0, 60));
  await look(page, "bad-link");
  assert.equal(await game(), before);
  assert.match(await ask("save /app/x"), /only plays and answers/);
});

test("names and typed text are never markup", async () => {
  await ask(MARKUP);
  assert.equal(await last().locator(".asked").innerText(), MARKUP);
  await press("Edit");
  assert.equal(await page.locator("#line").inputValue(), MARKUP);
  await look(page, "error");
  await follow(packed({ script: [], lines: [`read "${MARKUP.replaceAll('"', "")}"`], check: 0 }));
  assert.match(await last().innerText(), /<img src=x/);
  await press("Back to my game");
  await ask('me: Kongming, "Sleeping Dragon"; Minsc & Boo, Timeless Heroes');
  assert.match((await page.locator("#table").textContent()) ?? "", /Kongming, "Sleeping Dragon".*Minsc & Boo/s);
  assert.equal(await page.locator("main img, #feed b").count(), 0);
  assert.equal(await page.title(), "judgecall");
});

test("the policy stops markup, inline script and other origins, in the worker too", async () => {
  const written = await page.evaluate(() => {
    const fails = (act: () => unknown) =>
      Promise.resolve()
        .then(act)
        .then(
          () => false,
          () => true,
        );
    return Promise.all([
      fails(() => document.body.insertAdjacentHTML("beforeend", "<b>x</b>")),
      fails(() => Object.assign(document.createElement("script"), { text: "document.title = 1" })),
    ]);
  });
  assert.deepEqual(written, [true, true]);
  const reach = (url: string) =>
    new Promise((done) => {
      const request = new XMLHttpRequest();
      request.onloadend = () => done(request.status);
      request.open("GET", url);
      request.send();
    });
  const [worker] = page.workers();
  assert.ok(worker);
  assert.deepEqual([await page.evaluate(reach, elsewhere.url), await worker.evaluate(reach, elsewhere.url)], [0, 0]);
  assert.deepEqual(elsewhere.requests, []);
  assert.equal(await page.evaluate(reach, site.url), 200);
  assert.notDeepEqual(faults, []);
  faults = [];
});

test("a long question shows progress, leaves the page alive, and is cancelled with the game kept", async () => {
  await press("New game");
  await ask("me: Forest\nset life 7");
  const [worker] = page.workers();
  await page.locator("#line").fill(ENDLESS);
  await page.keyboard.press("Enter");
  await page.locator(".doing", { hasNotText: "Working it out" }).waitFor();
  await look(page, "working");
  // However slow the machine, the page must not lose patience with this worker.
  await page.evaluate(() => {
    const { setTimeout } = window;
    Object.assign(window, { setTimeout: () => Object.assign(window, { setTimeout }) && 0 });
    document.querySelector<HTMLElement>(".working button")?.click();
  });
  await settled(page);
  assert.match(await said(), /Cancelled/);
  assert.match(await ask("life"), /7 life/);
  assert.ok(worker && page.workers().includes(worker));
});

test("a worker that does not heed a cancel is replaced, and undo still works", async () => {
  const [worker] = page.workers();
  await page.evaluate(() => Object.assign(URL, { revokeObjectURL() {} }) && undefined);
  await page.locator("#line").fill(ENDLESS);
  await page.keyboard.press("Enter");
  await page.locator(".doing", { hasNotText: "Working it out" }).waitFor();
  await press("Cancel");
  assert.match(await ask("life"), /7 life/);
  assert.notEqual(page.workers()[0], worker);
  await press("Undo");
  assert.match(await ask("life"), /20 life/);
});

test("with no network, a reload keeps the game, its answers, their proofs and undo", async () => {
  await ask("could produce Forest");
  site.alter = () => null;
  await context.setOffline(true);
  await page.reload();
  assert.match(await said(), /Forest could produce \{G\}/);
  await last().locator("summary").first().click();
  await last().locator(".beneath .steps").waitFor();
  assert.match(await ask("max mana"), /\b1\b/);
  await press("Undo");
  assert.match(await ask("count battlefield"), /\b(0|no)\b/);
  const licences = await context.newPage();
  await licences.goto(`${site.url}licences/`);
  const titles = (await licences.locator("summary").allInnerTexts()).join().toLowerCase();
  for (const name of ["pyodide", "python", "experta", "frozendict", "schema", "ijson", "pyyaml", "rapidfuzz"]) {
    assert.ok(titles.includes(name), name);
  }
  await look(licences, "licences");
  await licences.close();
  await context.setOffline(false);
});

test("a newer version is offered, and fetches only what has changed", async () => {
  const version = (await page.locator("meta[name=version]").getAttribute("content")) ?? "";
  site.alter = (name, content) => (/offline|html/.test(name) ? String(content).replaceAll(version, "newer") : content);
  site.requests.length = 0;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await named("Update").click();
  await page.locator("meta[name=version][content=newer]").waitFor({ state: "attached" });
  assert.match(await said(), /control/);
  assert.deepEqual(
    site.requests.filter((name) => name.endsWith(".bin")),
    [],
  );
  await page.close();
});

test("a download that is cut short is reported and not kept; a stored game of version 1 then opens", async () => {
  await context.close();
  context = await newContext();
  page = await context.newPage();
  const storing = async (text: string) => {
    await page.goto(`${site.url}licences/`);
    await page.evaluate(([key = "", value = ""]) => localStorage.setItem(key, value), [KEY, text]);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(site.url);
  };
  site.alter = (name, content) => (name.startsWith("stdlib") ? content.subarray(0, 9999) : content);
  for (const [text, message] of [
    ['{"version": 2}', /from a newer version/],
    [fixture("stored.json").slice(0, 99), /is damaged/],
  ] as const) {
    await storing(text);
    await page.getByText(message).waitFor();
    assert.equal(await page.evaluate((key) => localStorage.getItem(`${key} unread`), KEY), text);
  }
  await page.getByText(/could not be loaded.*did not arrive whole/).waitFor();
  await look(page, "not-loaded");
  site.alter = (_, content) => content;
  await storing(fixture("stored.json"));
  assert.match(await said(), /Dryad Arbor/);
  assert.match(await ask("What color is it?"), /^Dryad Arbor is green/);
  await press("Back to my game");
  assert.match(await ask("life"), /7 life/);
});

test("a stored game that the rules now forbid is shown as its script", async () => {
  const game = { positions: [{ script: ["play Forest", "play Island"], change: "", story: false }], story: null };
  const text = JSON.stringify({ version: 1, game, entries: [], aside: null });
  await page.evaluate(([key = "", value = ""]) => sessionStorage.setItem(key, value), [KEY, text]);
  await page.reload();
  await settled(page);
  assert.match(await said(), /could not be opened.*CR 305\.2.*play Forest\nplay Island/s);
  assert.match(await ask("life"), /20 life/);
});

test("a browser that can't run the engine says so", async () => {
  await context.close();
  site.alter = (name, content) => (name.startsWith("runtime") ? gzipSync("no WebAssembly") : content);
  page = await (await newContext()).newPage();
  await page.goto(site.url);
  await page.getByText(/could not be loaded.*can't run it/).waitFor();
  assert.match(await ask("life"), /has not loaded/);
});
