// The one box: typing, completion, and earlier lines.

import { announce, find, make } from "./dom";
import type { Call } from "./protocol";

const PAUSE = 90;

export class Box {
  private field = find<HTMLTextAreaElement>("line");
  private strip = find("offers");
  private offers: string[] = [];
  private typed = "";
  private chosen = -1;
  private back = 0;
  private timer = 0;
  private isAsking = false;

  /** `submit` says whether it took the text. */
  constructor(
    private call: Call,
    private earlier: () => string[],
    submit: (text: string) => boolean,
  ) {
    const form = find<HTMLFormElement>("box");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.field.value.trim() || !submit(this.field.value)) return;
      this.set("");
      // A phone's keyboard would cover the answer.
      if (matchMedia("(pointer: coarse)").matches) this.field.blur();
    });
    this.field.addEventListener("input", () => {
      this.back = 0;
      this.fit();
      this.choose(-1);
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.complete(), PAUSE);
    });
    this.field.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.press(event, form)) event.preventDefault();
    });
    this.field.addEventListener("blur", () => this.show("", []));
    // Or else the box would lose the focus, and a phone its keyboard.
    this.strip.addEventListener("mousedown", (event) => event.preventDefault());
  }

  edit(text: string): void {
    this.set(text);
    this.field.focus();
  }

  private set(text: string): void {
    clearTimeout(this.timer);
    this.field.value = text;
    this.back = 0;
    this.show("", []);
    this.fit();
  }

  private fit(): void {
    this.field.style.height = "auto";
    if (this.field.value) this.field.style.height = `${this.field.scrollHeight + 4}px`;
  }

  private before(): string {
    return this.field.value.slice(0, this.field.selectionStart);
  }

  /** True if the key was ours. */
  private press({ key, shiftKey }: KeyboardEvent, form: HTMLFormElement): boolean {
    const count = this.offers.length;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (shiftKey) return false;
    if (key === "Enter" && this.chosen < 0) form.requestSubmit();
    else if (count === 0) return step !== undefined && this.recall(-step);
    else if (key === "Enter" || key === "Tab") this.accept(Math.max(this.chosen, 0));
    else if (step) this.choose(this.chosen < 0 && step < 0 ? count - 1 : (this.chosen + step + count) % count);
    else if (key === "Escape") this.show("", []);
    else return false;
    return true;
  }

  private recall(step: number): boolean {
    const [lines, back] = [this.earlier(), this.back + step];
    if ((this.field.value && this.back === 0) || back < 0 || back > lines.length) return false;
    this.set(lines[lines.length - back] ?? "");
    this.back = back;
    return true;
  }

  private async complete(): Promise<void> {
    const before = this.before();
    const line = before.slice(before.lastIndexOf("\n") + 1).slice(-400);
    if (!/\S$/.test(line) && !/(->|\w ) ?$/.test(line)) return this.show("", []);
    if (this.isAsking) return;
    this.isAsking = true;
    const result = await this.call("complete", line);
    this.isAsking = false;
    if (document.activeElement !== this.field) return;
    if (this.before() !== before) return this.complete();
    if ("value" in result) this.show(...result.value);
  }

  private show(typed: string, offers: string[]): void {
    if (offers.length > 0 && this.offers.length === 0)
      announce(`${offers[0]}, and Tab takes it. Arrows go through ${offers.length}.`);
    [this.typed, this.offers] = [typed, offers];
    const options = offers.map((text, place) => {
      const option = make("div.chip", { role: "option", id: `offer-${place}` }, text);
      option.addEventListener("click", () => this.accept(place));
      return option;
    });
    this.strip.replaceChildren(...options);
    this.strip.hidden = offers.length === 0;
    this.strip.scrollLeft = 0;
    this.choose(-1);
  }

  private choose(place: number): void {
    this.chosen = place;
    for (const [at, option] of [...this.strip.children].entries()) {
      option.setAttribute("aria-selected", String(at === place));
    }
    this.strip.children[place]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (place < 0) this.field.removeAttribute("aria-activedescendant");
    else this.field.setAttribute("aria-activedescendant", `offer-${place}`);
  }

  private accept(place: number): void {
    const [offer, before] = [this.offers[place] ?? "", this.before()];
    // More may have been typed since the offers were made.
    const start = before.lastIndexOf(this.typed);
    if (start >= 0 && offer.toLowerCase().startsWith(before.slice(start).toLowerCase())) {
      this.field.setRangeText(offer, start, before.length, "end");
    } else if (before.endsWith(this.typed)) {
      this.field.setRangeText(offer, before.length - this.typed.length, before.length, "end");
    }
    clearTimeout(this.timer);
    this.show("", []);
    this.fit();
  }
}
