// A choice that the game asks for, as buttons.

import { button, make, words } from "./dom";
import type { Question } from "./protocol";

const MOST_SHOWN = 24;

/** Options of one name are listed as they arrived. */
function toldApart(options: string[]): string[] {
  const all = new Map<string, number>();
  const places = options.map((option) => all.set(option, (all.get(option) ?? 0) + 1).get(option));
  return options.map((option, at) =>
    all.get(option) === 1 ? option : `${option} (${places[at]} of ${all.get(option)})`,
  );
}

function howMany({ least, most }: Question): string {
  if (least === most) return `Pick ${most}.`;
  return least === 0 ? `Pick up to ${most}.` : `Pick from ${least} to ${most}.`;
}

/** `answer` gets the places of the options in the order that they were picked, or null if the player gives up. */
export function choice(question: Question, answer: (places: number[] | null) => void): HTMLElement {
  const { least, most } = question;
  const picked: number[] = [];
  const done = button("Done", () => answer(picked), "main");
  const labels = toldApart(question.options);
  const options = labels.map((label, place) => button(make("span", words(label)), () => press(place), "option"));
  const shown = make("div.options");
  const more = make("p.quiet", { role: "status" });
  const filter = make("input.filter", {
    type: "search",
    "aria-label": "Find an option",
    placeholder: "Find an option",
  });

  function mark(): void {
    for (const [place, option] of options.entries()) {
      option.setAttribute("aria-pressed", String(picked.includes(place)));
      option.dataset.order = String(picked.indexOf(place) + 1);
      option.disabled = picked.length >= most && !picked.includes(place);
    }
    done.disabled = picked.length < least;
  }

  function press(place: number): void {
    if (most === 1) answer([place]);
    else {
      if (picked.includes(place)) picked.splice(picked.indexOf(place), 1);
      else picked.push(place);
      mark();
    }
  }

  function narrow(): void {
    const wanted = filter.value.trim().toLowerCase();
    const fitting = options.filter((_, at) => picked.includes(at) || labels[at]?.toLowerCase().includes(wanted));
    shown.replaceChildren(...fitting.slice(0, MOST_SHOWN + picked.length));
    const hidden = fitting.length - shown.childElementCount;
    more.textContent = hidden > 0 ? `${hidden} more. Type to find one.` : fitting.length > 0 ? "" : "None fits.";
  }

  filter.addEventListener("input", narrow);
  narrow();
  if (most > 1) mark();
  const who = question.player === "me" ? "Your choice" : `A choice for ${question.player}`;
  const prompt = question.prompt.charAt(0).toUpperCase() + question.prompt.slice(1);
  return make(
    "div.card.choice",
    { role: "group", "aria-label": `${who}: ${prompt}`, tabindex: "-1" },
    make("p.verdict", who),
    make("p.headline", words(prompt)),
    most > 1 && make("p.quiet", howMany(question)),
    options.length > MOST_SHOWN && filter,
    shown,
    more,
    make(
      "div.buttons",
      most > 1 ? done : least === 0 && button("None", () => answer([])),
      button("Cancel", () => answer(null), "plain"),
    ),
  );
}
