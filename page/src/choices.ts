// A choice that the game asks for, as buttons.

import { button, make, words } from "./dom";
import type { Picks, Question } from "./protocol";

const MOST_SHOWN = 24;
const MOST_OF_A_NAME = 3;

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

function another(answer: (word: string) => void): HTMLElement {
  const label = "Or type another";
  const field = make("input.filter", { "aria-label": label, placeholder: label, autocomplete: "off" });
  const form = make("form.field", field, make("button.main", "Choose"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) answer(field.value.trim());
  });
  return form;
}

/** `answer` gets the places of the options in the order that they were picked, or a typed word, or null to give up. */
export function choice(question: Question, answer: (picks: Picks | null) => void): HTMLElement {
  const { least, most } = question;
  const picked: number[] = [];
  const done = button("Done", () => answer(picked), "main");
  const names = toldApart(question.options);
  const labels = names.map((name, at) => [name, question.meanings[at]].filter(Boolean).join(": "));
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
      narrow();
      options[place]?.focus();
    }
  }

  function narrow(): void {
    const wanted = filter.value.trim().toLowerCase();
    const fitting = [...labels.keys()].filter(
      (at) => picked.includes(at) || labels[at]?.toLowerCase().includes(wanted),
    );
    // In a long list, a crowd of tokens must not push out the rest. Picking one brings up the next.
    const seen = new Map<string | undefined, number>();
    let room = MOST_SHOWN;
    const isShown = (at: number) => {
      if (picked.includes(at)) return true;
      const before = seen.get(question.options[at]) ?? 0;
      seen.set(question.options[at], before + 1);
      return (fitting.length <= MOST_SHOWN || before < MOST_OF_A_NAME) && room-- > 0;
    };
    shown.replaceChildren(...fitting.filter(isShown).flatMap((at) => options[at] ?? []));
    const hidden = fitting.length - shown.childElementCount;
    more.textContent = hidden > 0 ? `${hidden} more. Type to find one.` : fitting.length > 0 ? "" : "None fits.";
  }

  filter.addEventListener("input", narrow);
  narrow();
  if (most > 1) mark();
  const who = ["me", ""].includes(question.player) ? "Your choice" : `A choice for ${question.player}`;
  const prompt = question.prompt.charAt(0).toUpperCase() + question.prompt.slice(1);
  return make(
    "div.card.choice",
    { role: "group", "aria-label": `${who}: ${prompt}`, tabindex: "-1" },
    make("p.verdict", who),
    make("p.headline", words(prompt)),
    most > 1 && make("p.quiet", howMany(question)),
    !question.meanings.length &&
      names.some((name, at) => name !== question.options[at]) &&
      make("p.quiet", "Those of one name are numbered as they arrived."),
    options.length > MOST_SHOWN && filter,
    shown,
    more,
    question.is_open && another((word) => answer([word])),
    make(
      "div.buttons",
      most > 1 ? done : least === 0 && button("None", () => answer([])),
      button("Cancel", () => answer(null), "plain"),
    ),
  );
}
