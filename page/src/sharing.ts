// The sheet with an answer's link, and its text to paste.

import { button, make, sheet } from "./dom";
import { fragmentOf } from "./link";
import { fill } from "./proof";
import type { Call, Replay } from "./protocol";

function copyable(label: string, text: string, rows: number, ...others: HTMLElement[]): HTMLElement {
  const field = make("textarea.copy", { readonly: "", rows: String(rows), "aria-label": label }, text);
  const status = make("span.quiet", { role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "Selected. Copy it by hand.";
    }
  };
  return make("div", field, make("div.buttons", button(`Copy ${label.toLowerCase()}`, copy, "main"), others, status));
}

export async function offerToShare(call: Call, replay: Replay): Promise<void> {
  const fragment = await fragmentOf(replay);
  const url = `${new URL(".", location.href).href}#${fragment}`;
  const send = "share" in navigator ? [button("Send…", () => navigator.share({ url }).catch(() => undefined))] : [];
  const link = fragment
    ? copyable("Link", url, 1, ...send)
    : make("p.fault", "This game is too long for a link. Start a new one with just the cards that matter.");
  const text = make("div");
  const markdown = make("input", { type: "checkbox" });
  const write = () => fill(text, call("share", replay, markdown.checked), (said) => [copyable("Text", said, 8)]);
  markdown.addEventListener("change", write);
  const hasText = replay.lines.length > 0;
  sheet(
    "Share this answer",
    make("h3", "A link"),
    make("p.quiet", "It holds the game and the question. Neither is sent to any server."),
    link,
    hasText && make("div", make("h3", "Text for a chat"), make("label.tick", markdown, "As Markdown"), text),
  );
  if (hasText) await write();
}
