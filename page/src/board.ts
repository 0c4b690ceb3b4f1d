// The board by player, and the sheet that a tapped card opens.

import type { Hands } from "./answers";
import { button, caveats, closeSheet, list, make, sheet, words } from "./dom";
import { fill } from "./proof";
import type { Offer, Piece, Side, Tabletop } from "./protocol";

const counters = (held: Record<string, number>) =>
  Object.entries(held).map(([kind, amount]) => {
    const count = make("b", String(amount));
    return make("span.counter", /^[+-]/.test(kind) ? [`${kind} ×`, count] : [count, ` ${kind}`]);
  });

function offerMenu(hands: Hands, piece: Piece): void {
  const choose = ({ label, line }: Offer) => {
    const play = () => {
      closeSheet();
      hands.play(line);
    };
    return button(make("span", words(label)), play, "option");
  };
  const group = (title: string, offers: Offer[]) =>
    offers.length > 0 && make("div", make("h3", title), make("div.options.menu", offers.map(choose)));
  const body = make("div");
  sheet(piece.name, body);
  void fill(body, hands.call("menu", piece.thing), (menu) =>
    menu
      ? [
          make("p.quiet", words(menu.summary)),
          list("ul.abilities", menu.abilities),
          caveats(menu.caveats, "Caveat: this may be wrong"),
          group("Ask", menu.questions),
          group("Do", menu.actions),
        ]
      : [make("p", "It is not an object in the game, so there is nothing to ask of it.")],
  );
}

function drawPiece(hands: Hands, piece: Piece): HTMLElement {
  const color = piece.colors.length > 1 ? "gold" : (piece.colors[0] ?? "none");
  const notes = [...(piece.tapped ? ["tapped"] : []), ...piece.notes];
  const face = [
    make("span.name", piece.count > 1 && make("span.count", `${piece.count}× `), piece.name),
    make(
      "span.marks",
      counters(piece.counters),
      notes.map((note) => make("span.note", words(note))),
    ),
    make("span.figures", make("span", words(piece.cost)), piece.size && make("b.size", piece.size)),
  ];
  const element = button(face, () => offerMenu(hands, piece), `piece.from-${color}.${piece.tapped ? "tapped" : ""}`);
  element.setAttribute("aria-haspopup", "dialog");
  element.dataset.thing = piece.thing;
  return make("li", element);
}

function drawSide(hands: Hands, side: Side): HTMLElement {
  const rows = side.rows.map(({ title, pieces }) => {
    const drawn = pieces.map((piece) => drawPiece(hands, piece));
    return make("div", make("h4", title), make("ul.pieces", drawn));
  });
  return make(
    `div.side.${side.active ? "active" : ""}`,
    make(
      "div.player",
      make("h3", side.name === "me" ? "You" : side.name),
      counters(side.counters),
      side.pool && make("span.counter", "pool ", words(side.pool)),
      make("span.life", make("b", String(side.life)), " life"),
    ),
    rows.length > 0 ? make("div.rows", rows) : make("p.quiet", "No cards."),
    side.library && make("p.quiet", `Library: ${side.library}`),
  );
}

export function drawBoard(hands: Hands, board: Tabletop): (HTMLElement | false)[] {
  const stack = make(
    "div.side.stack",
    make("h3", "The stack, top first"),
    list("ol.", board.stack),
    make(
      "div.buttons",
      button("Resolve the top", () => hands.play("resolve"), "main"),
      button("Resolve all", () => hands.play("resolve all")),
    ),
  );
  return [
    make("h2.turn", board.turn),
    caveats(board.caveats, "Caveat: this board may be wrong"),
    board.stack.length > 0 && stack,
    ...board.sides.map((side) => drawSide(hands, side)),
  ];
}

/** For the phone's tab, which stands for the board while it is out of sight. */
export function summary(board: Tabletop): string {
  if (board.stack.length > 0) return `${board.stack.length} on the stack`;
  const pieces = board.sides.flatMap((side) => side.rows).flatMap((row) => row.pieces);
  const cards = pieces.reduce((sum, piece) => sum + piece.count, 0);
  return cards > 0 ? `${cards} card${cards > 1 ? "s" : ""}` : "";
}
