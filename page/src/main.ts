// Puts the page together, and takes one request at a time from typing to its answer.

import { asked, card, type Hands, LINK, spoken } from "./answers";
import { refreshBoard } from "./board";
import { Box } from "./box";
import { choice } from "./choices";
import { announce, button, closeSheet, find, make, notice } from "./dom";
import { Engine } from "./engine";
import { Game } from "./game";
import { exampleButtons, type Helping, help } from "./help";
import { LinkError, replayOf } from "./link";
import { keepOffline } from "./offline";
import { type Outcome, type Picks, type Question, type Result, said } from "./protocol";
import { type Entry, load, store } from "./storage";

const feed = find("feed");
const [stored, fault] = load();
const megabytes = Object.values(BUILT.parts).reduce((sum, part) => sum + part.size / 1e6, 0);

/** The request in hand. While it waits for a choice, `giveUp` ends it. */
let busy: { ended: Promise<void>; giveUp?: () => void; isCancelled?: boolean } | undefined;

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
  working(doing, share) {
    const line = feed.querySelector(".doing");
    if (!line) return;
    if (line.classList.replace("begun", "long")) announce("This is taking a while. Escape cancels it.");
    line.textContent = `${doing.charAt(0).toUpperCase()}${doing.slice(1)}…`;
    feed.querySelector(".working progress")?.setAttribute("value", String(share));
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
  notice("aside", stored.aside ? "A link was opened, and your own game is set aside." : "", back, stay);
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

let prepared: number | undefined = 0;
let isKeptOffline = false;

/** What can wait until nobody is waiting for an answer. */
async function settle(): Promise<void> {
  if (busy) return;
  await refreshBoard(hands, game);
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

function cancel(): void {
  if (busy) busy.isCancelled = true;
  engine.cancel();
}

function working<T>(line: string, waiting: Promise<T>): Promise<T> {
  const content = make(
    "div.card.working",
    make("span.spinner"),
    make("p.doing.begun", "Working it out…"),
    button("Cancel", cancel),
    make("progress", { value: "0", "aria-label": "How much of the budget has gone" }),
  );
  return pending(line, content, waiting);
}

async function choose(line: string, question: Question): Promise<Picks | null> {
  let answer: (picked: Picks | null) => void = () => undefined;
  const answered = new Promise<Picks | null>((resolve) => {
    answer = resolve;
  });
  const mine = busy;
  if (mine) mine.giveUp = () => answer(null);
  feed.toggleAttribute("data-busy", false);
  void refreshBoard(hands, game);
  const picked = await pending(line, choice(question, answer), answered);
  feed.toggleAttribute("data-busy", true);
  if (mine) mine.giveUp = undefined;
  return picked;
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

/** Makes a call again with each pick, until it needs no more or the player gives up. */
async function withChoices<T>(line: string, call: (picks: Picks[]) => Promise<Result<T>>): Promise<Result<T>> {
  const picks: Picks[] = [];
  for (;;) {
    const result = await working(line, call(picks));
    if (!("choice" in result)) return result;
    const picked = await choose(line, result.choice);
    if (!picked) return result;
    picks.push(picked);
  }
}

/** Typed text may hold several commands, and it is the engine that tells them apart. */
function play(what: string | string[]): boolean {
  return start(async () => {
    let lines = typeof what === "string" ? [what.trim()] : what;
    if (typeof what === "string" && what.trim().includes("\n")) {
      const result = await withChoices(what.trim(), (picks) => game.call("split", what, picks));
      if (!("value" in result)) return void report(what, result);
      // With nothing but comments, the engine's reply to one of them is better than silence.
      lines = result.value.length > 0 ? result.value : what.trim().split("\n", 1);
    }
    for (const [place, line] of lines.entries()) {
      const isPlayed = report(line, await withChoices(line, (picks) => game.run(line, picks)));
      // A short line may be over before the engine hears of a cancel.
      if (isPlayed && !busy?.isCancelled) continue;
      const rest = lines.slice(place + 1);
      if (typeof what === "string" && rest.length > 0) {
        const why = isPlayed ? "you cancelled" : "the one before them was not";
        add({
          asked: rest.join("\n"),
          reply: said("error", `These lines were not played, since ${why}.`),
          replay: null,
        });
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

const helping: Helping = {
  play,
  show: (lines) => play([...(game.isBegun ? ["new"] : []), ...lines]),
  clear: () =>
    start(async () => {
      stored.entries = [];
      save();
      drawAll();
    }),
};

find("examples").append(exampleButtons(helping));
find("undo").addEventListener("click", () => game.canUndo && play(["undo"]));
find("new").addEventListener("click", () => {
  if (!busy) game.leaveUnopened();
  play(["new"]);
});
find("help").addEventListener("click", () => help(helping));
find("to-answers").addEventListener("click", () => showPane("answers"));
find("to-board").addEventListener("click", () => showPane("board"));
find("close").addEventListener("click", closeSheet);
find("sheet").addEventListener("click", (event) => event.target === event.currentTarget && closeSheet());
addEventListener("hashchange", takeLink);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || find<HTMLDialogElement>("sheet").open || !busy) return;
  if (busy.giveUp) busy.giveUp();
  else cancel();
});
notice(
  "unread",
  fault,
  button("Dismiss", () => notice("unread", ""), "plain"),
);
drawAll();
void takeLink();
if (matchMedia("(pointer: fine)").matches) find("line").focus();
