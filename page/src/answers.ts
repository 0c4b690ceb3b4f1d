// One answer as a card: the answer, what it took for granted, then its reasons.

import { button, caveats, list, make, words } from "./dom";
import { fill, steps, unfolding } from "./proof";
import type { Call, Reply } from "./protocol";
import { offerToShare } from "./sharing";
import type { Entry } from "./storage";

export interface Hands {
  call: Call;
  play(line: string): void;
  edit(line: string): void;
}

const VERDICTS: Partial<Record<Reply["kind"], string>> = { illegal: "Not allowed", error: "No answer" };
const DOUBTED = "Caveat: this may be wrong";

const part = (title: string, content: HTMLElement | false) => content && make("div.part", make("h3", title), content);

/** What was typed. Most of a long paste is folded, so that the answer is in sight. */
export function asked(text: string): HTMLElement {
  const lines = text.split("\n");
  if (lines.length <= 8) return make("h2.asked", words(text));
  const rest = make("summary", `${lines.length - 2} more lines`);
  const folded = make("details.pasted", rest, make("p", words(lines.slice(2).join("\n"))));
  return make("div", make("h2.asked", words(lines.slice(0, 2).join("\n"))), folded);
}

/** A line of a page of text. On a narrow screen, the rest of it goes on further in. */
function hanging(line: string): HTMLElement {
  const [term = "", meaning] = line.split(/(?<=\S)\t(.*)/);
  if (meaning) return make("div.term", make("b", words(term)), " ", make("span", words(meaning)));
  const element = make("div", line.trim() ? words(line) : make("br"));
  const indent = Math.min(line.search(/\S|$/), 6) + 2;
  Object.assign(element.style, { paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` });
  return element;
}

function reading(text: string): HTMLElement | false {
  const at = text.indexOf(": ");
  return at > 0 && part(text.slice(0, at), list("ol.commands", text.slice(at + 2).split(" | ")));
}

export function card(hands: Hands, { asked: line, reply, replay }: Entry): HTMLElement {
  const { call } = hands;
  const verdict = VERDICTS[reply.kind];
  const isDone = reply.kind === "done";
  const events = list("ol.events", reply.events);
  const why = (body: HTMLElement) =>
    replay
      ? fill(body, call("reasons", replay), (found) => [
          caveats(
            found.caveats.filter((text) => !reply.caveats.includes(text)),
            DOUBTED,
          ),
          found.steps.length > 0 ? steps(call, replay, found.steps) : make("p", "No particular reason was found."),
        ])
      : Promise.resolve(true);
  const buttons = [
    ...reply.tries.map((text) => button(make("span", words(text)), () => hands.play(text), "chip")),
    reply.kind === "error" && !reply.text && line !== LINK && button("Edit", () => hands.edit(line), "plain"),
    replay && button("Share", () => offerToShare(call, replay), "plain.share"),
  ];
  const body = make(
    `div.card.${reply.kind}.${reply.caveats.length > 0 ? "doubted" : ""}`,
    verdict && make("p.verdict", verdict),
    reply.headline && make("p.headline", words(reply.headline)),
    caveats(reply.caveats, DOUBTED),
    isDone && events,
    reply.assumed.length > 0 && make("div.assumed", make("h3", "Assumed"), list("ul.", reply.assumed)),
    reply.text && make("div.text", reply.text.split("\n").map(hanging)),
    list("ul.details", reply.details),
    !isDone && part("What would happen", events),
    reply.steps.length > 0 && part("Why", steps(call, replay, reply.steps)),
    part("Rulings", list("ul.details", reply.rulings)),
    reading(reply.reading),
    make("div.foot", reply.explains && unfolding(make("summary", "Why"), why), make("div.buttons", buttons)),
  );
  return make("article.entry", { tabindex: "-1" }, asked(line), body);
}

/** What stands for the question where a link has none. */
export const LINK = "A link";

/** For a screen reader, as the answer arrives. */
export function spoken(reply: Reply): string {
  const doubts = reply.caveats.length > 0 ? [`${DOUBTED}.`, ...reply.caveats] : [];
  const assumed = reply.assumed.map((text) => `Assumed: ${text}.`);
  const verdict = VERDICTS[reply.kind];
  const opening = [verdict ? `${verdict}.` : "", reply.headline, reply.text.slice(0, 300)];
  return [...opening, ...doubts, ...reply.events.slice(0, 8), ...assumed].filter(Boolean).join(" ");
}
