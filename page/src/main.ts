// Puts the page together, and takes one request at a time from typing to its answer.

import { asked, card, type Hands, LINK, spoken } from "./answers";
import { drawBoard, summary } from "./board";
import { Box } from "./box";
import { choice } from "./choices";
import { announce, button, closeSheet, find, make, notice, sheet, words } from "./dom";
import { Engine } from "./engine";
import examples from "./examples.json";
import { Game } from "./game";
import { LinkError, replayOf } from "./link";
import { keepOffline } from "./offline";
import { type Outcome, type Question, type Result, said } from "./protocol";
import { type Entry, load, store } from "./storage";

const feed = find("feed");
const [stored, fault] = load();
const megabytes = Object.values(BUILT.parts).reduce((sum, part) => sum + part.size / 1e6, 0);

/** The request in hand. While it waits for a choice, `giveUp` ends it. */
let busy: { ended: Promise<void>; giveUp?: () => void } | undefined;
let drawn: string | undefined;

const engine = new Engine({
  loading(share) {
    const bar = find<HTMLProgressElement>("progress");
    find("loading").hidden = false;
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    const sofar = `${(share * megabytes).toFixed(1)} of ${megabytes.toFixed(1)} MB`;
    find("loading-text").textContent =
      share < 1 ? `Fetching the rules, just this once: ${sofar}` : "Starting the judge…";
  },
  ready() {
    find("loading").hidden = true;
    void settle();
  },
  working(doing) {
    const line = feed.querySelector(".doing");
    if (!line) return;
    if (line.classList.replace("begun", "long")) announce("This is taking a while. Escape cancels it.");
    line.textContent = `${doing.charAt(0).toUpperCase()}${doing.slice(1)}…`;
  },
  failed(why) {
    find("loading").hidden = true;
    const advice = "Check the connection. It also needs a recent browser, with WebAssembly.";
    notice(
      "fault",
      `The judge could not be loaded. ${why} ${advice}`,
      button("Try again", () => location.reload()),
    );
  },
});
const game = new Game(engine, stored, add);
const hands: Hands = { call: game.call, play: (line) => play([line]), edit: (line) => box.edit(line) };
const box = new Box(
  game.call,
  () => stored.entries.map((entry) => entry.asked).filter((line) => line !== LINK),
  (text) => play(text),
);

function showPane(pane: "answers" | "board"): void {
  document.body.dataset.pane = pane;
  for (const each of ["answers", "board"]) find(`to-${each}`).setAttribute("aria-pressed", String(each === pane));
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "start" });
}

function save(): void {
  notice("unsaved", store(stored) ? "" : "This browser will not store the game, so a reload would lose it.");
  find("welcome").hidden = stored.entries.length > 0;
  find("undo").setAttribute("aria-disabled", String(!game.canUndo));
}

function drawAll(): void {
  feed.replaceChildren(...stored.entries.map((entry) => card(hands, entry)));
  find("welcome").hidden = stored.entries.length > 0;
  find("undo").setAttribute("aria-disabled", String(!game.canUndo));
  const then = (change: () => void) => () =>
    start(async () => {
      change();
      save();
      drawAll();
    });
  const back = button(
    "Back to my game",
    then(() => game.backToOwn()),
  );
  const stay = button(
    "Keep this one",
    then(() => game.dropOwn()),
    "plain",
  );
  notice("aside", stored.aside ? "This game is from a link. Yours is set aside." : "", back, stay);
  reveal(feed.lastElementChild);
}

function add(entry: Entry): void {
  stored.entries.push(entry);
  save();
  const element = card(hands, entry);
  feed.insertBefore(element, feed.querySelector(".pending"));
  // The button that was pressed may have gone.
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
  reveal(element);
  announce(spoken(entry.reply));
}

async function refreshBoard(isWanted = false): Promise<void> {
  const place = find("table");
  const now = () => JSON.stringify(stored.game?.positions.at(-1)?.script ?? []);
  if (drawn === now()) return;
  place.setAttribute("aria-busy", "true");
  const result = game.isGivenUp && !isWanted ? ({ cancelled: true } as const) : await game.call("board");
  if ("value" in result) {
    drawn = now();
    place.replaceChildren(...drawBoard(hands, result.value).filter((part) => part !== false));
  } else {
    drawn = undefined;
    const why = "error" in result ? result.error.headline : "";
    place.replaceChildren(
      make("p.fault", `The board was not drawn. ${why}`),
      button("Draw it", () => refreshBoard(true)),
    );
  }
  find("on-board").textContent = "value" in result ? summary(result.value) : "";
  place.removeAttribute("aria-busy");
}

let prepared: number | undefined = 0;
let isKeptOffline = false;

/** What can wait until nobody is waiting for an answer. */
async function settle(): Promise<void> {
  if (busy) return;
  await refreshBoard();
  if (!isKeptOffline && engine.isWorking) {
    isKeptOffline = true;
    void keepOffline();
  }
  while (!busy && prepared !== undefined) {
    const step: number = prepared;
    prepared = undefined;
    const result = await game.call("prepare", step);
    if ("value" in result && result.value) prepared = step + 1;
  }
}

/** False if the judge is still at work on something else. A choice that is waiting is given up. */
function start(request: () => Promise<void>): boolean {
  const earlier = busy;
  if (earlier && !earlier.giveUp) {
    showPane("answers");
    reveal(feed.lastElementChild);
    announce("Still working. Wait, or cancel.");
    return false;
  }
  const mine = { ended: Promise.resolve() };
  busy = mine;
  earlier?.giveUp?.();
  feed.toggleAttribute("data-busy", true);
  mine.ended = (earlier?.ended ?? Promise.resolve()).then(request).finally(() => {
    if (busy !== mine) return;
    busy = undefined;
    feed.toggleAttribute("data-busy", false);
    void settle();
  });
  return true;
}

async function pending<T>(line: string, content: HTMLElement, waiting: Promise<T>): Promise<T> {
  const element = make("article.entry.pending", asked(line), content);
  showPane("answers");
  find("welcome").hidden = true;
  feed.append(element);
  reveal(element);
  if (content.matches(".choice")) content.focus({ preventScroll: true });
  try {
    return await waiting;
  } finally {
    element.remove();
  }
}

function working<T>(line: string, waiting: Promise<T>): Promise<T> {
  const cancel = button("Cancel", () => engine.cancel());
  return pending(
    line,
    make("div.card.working", make("span.spinner"), make("p.doing.begun", "Working it out…"), cancel),
    waiting,
  );
}

async function choose(line: string, question: Question): Promise<number[] | null> {
  let answer: (places: number[] | null) => void = () => undefined;
  const answered = new Promise<number[] | null>((resolve) => {
    answer = resolve;
  });
  const mine = busy;
  if (mine) mine.giveUp = () => answer(null);
  feed.toggleAttribute("data-busy", false);
  void refreshBoard();
  const places = await pending(line, choice(question, answer), answered);
  feed.toggleAttribute("data-busy", true);
  if (mine) mine.giveUp = undefined;
  return places;
}

/** True if whatever comes next should still be played. */
function report(line: string, result: Result<Outcome>): boolean {
  if ("value" in result) {
    const { reply, replay } = result.value;
    if (reply.kind !== "board") add({ asked: line, reply, replay });
    else {
      save();
      showPane("board");
      find("board").focus();
    }
    return reply.kind !== "illegal";
  }
  const reply = "error" in result ? result.error : said("error", "Cancelled. The game is as it was.");
  add({ asked: line, reply, replay: null });
  return false;
}

async function run(line: string): Promise<boolean> {
  const picks: number[][] = [];
  for (;;) {
    const result = await working(line, game.run(line, picks));
    const places = "choice" in result ? await choose(line, result.choice) : null;
    if (!places) return report(line, result);
    picks.push(places);
  }
}

/** Typed text may hold several commands, and it is the engine that tells them apart. */
function play(what: string | string[]): boolean {
  return start(async () => {
    let lines = typeof what === "string" ? [what.trim()] : what;
    if (typeof what === "string" && what.trim().includes("\n")) {
      const result = await working(what, game.call("split", what));
      if (!("value" in result)) return void report(what, result);
      lines = result.value;
    }
    for (const [place, line] of lines.entries()) {
      if (await run(line)) continue;
      const rest = lines.slice(place + 1);
      if (typeof what === "string" && rest.length > 0) {
        const reply = said("error", "These lines were not played, since the one before them was not.");
        add({ asked: rest.join("\n"), reply, replay: null });
      }
      return;
    }
  });
}

async function followLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  try {
    const link = await replayOf(fragment);
    const line = link.lines.join("\n") || LINK;
    const result = await working(line, game.follow(link));
    // A link that could not be tried stays in the address, for another go.
    if (!engine.isWorking) return;
    if ("value" in result) drawAll();
    if ("error" in result) result.error.headline = `This link was not opened. ${result.error.headline}`;
    report("value" in result ? line : LINK, result);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    showPane("answers");
    report(LINK, { error: said("error", error.message) });
  }
  if (location.hash.slice(1) === fragment) history.replaceState(null, "", location.pathname + location.search);
}

async function takeLink(): Promise<void> {
  closeSheet();
  while (location.hash.length > 1 && !start(followLink)) await busy?.ended;
}

function exampleButtons(): HTMLElement {
  const buttons = examples.map(({ title, lines }) => {
    const open = () => {
      closeSheet();
      play([...(game.isBegun ? ["new"] : []), ...lines]);
    };
    return button([make("b", title), make("span", words(lines.join(" · ")))], open, "example");
  });
  return make("div.examples", buttons);
}

function help(): void {
  const edition = new Date(BUILT.edition).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const then = (action: () => unknown) => () => {
    closeSheet();
    action();
  };
  const clear = () =>
    start(async () => {
      stored.entries = [];
      save();
      drawAll();
    });
  sheet(
    "How to ask",
    find<HTMLTemplateElement>("about").content.cloneNode(true),
    make("p.quiet", `It follows the Comprehensive Rules of ${edition}.`),
    make(
      "div.buttons",
      button(
        "List the commands",
        then(() => play(["help"])),
      ),
      button("Clear the answers", then(clear)),
    ),
    make("h3", "Examples"),
    exampleButtons(),
    find("credits").cloneNode(true).firstChild,
  );
}

find("examples").append(exampleButtons());
find("undo").addEventListener("click", () => game.canUndo && play(["undo"]));
find("new").addEventListener("click", () => {
  if (!busy) game.leaveUnopened();
  play(["new"]);
});
find("help").addEventListener("click", help);
find("to-answers").addEventListener("click", () => showPane("answers"));
find("to-board").addEventListener("click", () => showPane("board"));
find("close").addEventListener("click", closeSheet);
find("sheet").addEventListener("click", (event) => event.target === event.currentTarget && closeSheet());
addEventListener("hashchange", takeLink);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || find<HTMLDialogElement>("sheet").open || !busy) return;
  if (busy.giveUp) busy.giveUp();
  else engine.cancel();
});
notice(
  "unread",
  fault,
  button("Dismiss", () => notice("unread", ""), "plain"),
);
drawAll();
void takeLink();
if (matchMedia("(pointer: fine)").matches) find("line").focus();
