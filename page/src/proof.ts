// Reasons, each opening to the proof beneath it and to its clauses.

import { button, make, words } from "./dom";
import type { Call, Replay, Result, Step } from "./protocol";

/** Puts what the engine gives into a place that says meanwhile that it is coming. False if it did not come. */
export async function fill<T>(
  place: HTMLElement,
  asking: Promise<Result<T>>,
  draw: (value: T) => (Node | false)[],
): Promise<boolean> {
  place.replaceChildren(make("p.quiet", "Working it out…"));
  place.setAttribute("aria-busy", "true");
  const result = await asking;
  place.removeAttribute("aria-busy");
  if ("value" in result) place.replaceChildren(...draw(result.value).filter((node) => node !== false));
  else place.replaceChildren(make("p.fault", "error" in result ? result.error.headline : "Cancelled."));
  return "value" in result;
}

/** A disclosure that is filled when first opened. */
export function unfolding(summary: HTMLElement, open: (body: HTMLElement) => Promise<boolean>): HTMLDetailsElement {
  const body = make("div.beneath");
  const details = make("details", summary, body);
  let isFilled = false;
  details.addEventListener("toggle", async () => {
    if (!details.open || isFilled) return;
    isFilled = true;
    isFilled = await open(body);
  });
  return details;
}

function clauses(call: Call, cites: string[]): HTMLElement | false {
  const text = make("div.clause", { hidden: "", "aria-live": "polite" });
  const buttons = [...new Set(cites)].map((number) => {
    const chip = button(`CR ${number}`, () => show(chip, number), "chip");
    chip.setAttribute("aria-expanded", "false");
    return chip;
  });
  function show(chip: HTMLElement, number: string): void {
    text.hidden = chip.getAttribute("aria-expanded") === "true";
    for (const each of buttons) each.setAttribute("aria-expanded", String(each === chip && !text.hidden));
    const line = (said: string) => make(said.startsWith(" ") ? "p.said" : "p", words(said.trim()));
    if (!text.hidden) void fill(text, call("clause", number), (lines) => lines.map(line));
  }
  return buttons.length > 0 && make("div", make("div.buttons", buttons), text);
}

export function steps(call: Call, replay: Replay | null, all: Step[], above: number[] = []): HTMLElement {
  const items = all.map((step, place) => {
    const path = [...above, place];
    const cited = step.cites.slice(0, 3).join(", ") + (step.cites.length > 3 ? "…" : "");
    const line = make("span", words(step.text), cited && " ", cited && make("span.cite", `CR\u00a0${cited}`));
    // Below the top, a line that only cites a clause lends it to the line above.
    const isLeaf = (each: Step) => !each.opens && each.below.length === 0;
    if (isLeaf(step) && (above.length > 0 || !cited)) return make("li.leaf", line);
    const draw = (below: Step[]) => [
      below.length > 0 && steps(call, replay, below, path),
      clauses(call, [...step.cites, ...below.filter(isLeaf).flatMap((each) => each.cites)]),
    ];
    const lines = () => (step.opens && replay ? call("beneath", replay, path) : Promise.resolve({ value: step.below }));
    const details = unfolding(make("summary", line), (body) => fill(body, lines(), draw));
    // A tree that was asked for whole starts open.
    details.open = above.length === 0 && step.below.length > 0 && all.length <= 7;
    return make("li", details);
  });
  return make(above.length > 0 ? "ul.steps" : "ol.steps", items);
}
