// The examples of a first visit, and the sheet that Help opens.

import { button, closeSheet, find, make, sheet, words } from "./dom";
import examples from "./examples.json";

export interface Helping {
  play(lines: string[]): void;
  /** Plays them in a new game. */
  show(lines: string[]): void;
  clear(): void;
}

const closing = (action: () => unknown) => () => {
  closeSheet();
  action();
};

export function exampleButtons({ show }: Helping): HTMLElement {
  const buttons = examples.map(({ title, lines }) =>
    button(
      [make("b", title), make("span", words(lines.join(" · ")))],
      closing(() => show(lines)),
      "example",
    ),
  );
  return make("div.examples", buttons);
}

export function help(helping: Helping): void {
  const edition = new Date(BUILT.edition).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  sheet(
    "How to ask",
    find<HTMLTemplateElement>("about").content.cloneNode(true),
    make("p.quiet", `It follows the Comprehensive Rules of ${edition}.`),
    make(
      "div.buttons",
      button(
        "List the commands",
        closing(() => helping.play(["help"])),
      ),
      button("Clear the answers", closing(helping.clear)),
    ),
    make("h3", "Examples"),
    exampleButtons(helping),
    find("credits").cloneNode(true).firstChild,
  );
}
