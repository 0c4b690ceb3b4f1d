// The only way that anything gets on the page. Text always becomes a text node.

type Child = Node | string | false | null | undefined;

/** An element from `tag.class.class`, its attributes if any, and its children. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  kind: Tag | `${Tag}.${string}`,
  ...given: (Child | Child[] | Record<string, string>)[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes.filter(Boolean));
  for (const each of given.flat()) {
    if (typeof each === "string" || each instanceof Node) element.append(each);
    else for (const [name, value] of Object.entries(each || {})) element.setAttribute(name, value);
  }
  return element;
}

export function button(label: Child | Child[], press: () => unknown, classes = ""): HTMLButtonElement {
  const element = make(`button.${classes}`, { type: "button" }, label);
  element.addEventListener("click", press);
  return element;
}

export function find<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}

const SYMBOL = /(\{(?:\d+|[WUBRGCSXYZTQEP]|[2WUBRGC](?:\/[WUBRGP]){1,2})\})/;
const MANA: Record<string, string> = {
  ...{ W: "white", U: "blue", B: "black", R: "red", G: "green" },
  ...{ C: "colorless", S: "snow", P: "Phyrexian" },
};
const OTHERS: Record<string, string> = { T: "tap", Q: "untap", E: "energy" };

function symbol(letters: string): HTMLElement {
  const parts = letters.split("/");
  const name = OTHERS[letters] ?? `${parts.map((part) => MANA[part] ?? part).join(" or ")} mana`;
  const [first, second] = parts.filter((part) => "WUBRG".includes(part));
  const kind = `span.mana.${first ? `from-${first}` : ""}.${first ? `to-${second ?? first}` : ""}` as const;
  // The braces can't be seen, but are there for whoever copies the text.
  const brace = (text: string) => make("span.brace", text);
  const label = name.replace(" or Phyrexian", " Phyrexian");
  return make(kind, { role: "img", "aria-label": label }, brace("{"), letters, brace("}"));
}

/** Text with its mana symbols drawn. */
export function words(text: string): Child[] {
  return text.split(SYMBOL).map((part, place) => (place % 2 ? symbol(part.slice(1, -1)) : part));
}

export function list(kind: `${"ul" | "ol"}.${string}`, texts: string[]): HTMLElement | false {
  const items = texts.map((text) => make("li", words(text)));
  return items.length > 0 && make(kind, items);
}

export function caveats(texts: string[], title: string): HTMLElement | false {
  return texts.length > 0 && make("div.caveats", { role: "note" }, make("strong", title), list("ul.", texts));
}

export function announce(text: string): void {
  // A new node each time, so that the same words are spoken again.
  find("spoken").replaceChildren(make("p", text));
}

/** A line under the heading, in place of the last of its kind. With no text, it is taken away. */
export function notice(kind: string, text: string, ...buttons: HTMLElement[]): void {
  find("notices").querySelector(`.${kind}`)?.remove();
  if (text) find("notices").append(make(`div.notice.${kind}`, make("p", text), make("div.buttons", buttons)));
}

export function sheet(title: string, ...content: Child[]): void {
  const dialog = find<HTMLDialogElement>("sheet");
  find("sheet-title").textContent = title;
  find("sheet-body").replaceChildren(make("div", content));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

export const closeSheet = (): void => find<HTMLDialogElement>("sheet").close();

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): typeof rules;
}

const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("workers", {
  createScriptURL: (url) => url,
});

/** The address of one of our two workers. The content security policy lets no other string become a script. */
export const trusted = (url: string): string => policy?.createScriptURL(url) ?? url;
