// The board by player, and the sheet that a tapped card opens.

import type { Hands } from "./answers";
import { button, caveats, closeSheet, find, list, make, sheet, words } from "./dom";
import type { Game } from "./game";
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
  // The game may have moved on since the board was drawn.
  void fill(body, hands.call("menu", piece.thing), (menu) =>
    menu?.name === piece.name
      ? [
          make("p.quiet", words(menu.summary)),
          caveats(menu.caveats, "Caveat: this may be wrong"),
          list("ul.abilities", menu.abilities),
          group("Ask", menu.questions),
          group("Do", menu.actions),
        ]
      : [make("p", piece.thing ? "It is no longer there." : "It is not an object, so nothing can be asked of it.")],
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

const nameOf = (side: Side) => (side.name === "me" ? "You" : side.name);

function drawSide(hands: Hands, side: Side): HTMLElement {
  const rows = side.rows.map(({ title, pieces }) => {
    const drawn = pieces.map((piece) => drawPiece(hands, piece));
    return make("div", make("h4", title), make("ul.pieces", drawn));
  });
  return make(
    `div.side.${side.active ? "active" : ""}`,
    make(
      "div.player",
      make("h3", nameOf(side)),
      side.lost && make("span.counter.fault", "has lost"),
      counters(side.counters),
      side.pool && make("span.counter", "pool ", words(side.pool)),
      make("span.life", make("b", String(side.life)), " life"),
    ),
    rows.length > 0 ? make("div.rows", rows) : make("p.quiet", "No cards."),
    side.library && make("p.quiet", `Library: ${side.library}`),
  );
}

function drawBoard(hands: Hands, board: Tabletop): (HTMLElement | false)[] {
  const hasStack = board.stack.length > 0;
  const onward = board.onward.map(({ label, line }, place) =>
    button(label, () => hands.play(line), hasStack ? (place ? "" : "main") : "chip"),
  );
  const sides = board.sides.map((side) => drawSide(hands, side));
  const seats = board.sides.map((side, place) =>
    button([nameOf(side), " ", make("b", String(side.life))], () => sides[place]?.scrollIntoView(), "seat"),
  );
  const buttons = onward.length > 0 && make("div.buttons", onward);
  return [
    make("div.turn", make("h2", board.turn), !hasStack && buttons),
    caveats(board.caveats, "Caveat: this board may be wrong"),
    hasStack && make("div.side.stack", make("h3", "The stack, top first"), list("ol.", board.stack), buttons),
    seats.length > 2 && make("div.seats", { role: "group", "aria-label": "Go to a player" }, seats),
    ...sides,
  ];
}

/** For the phone's tab, which stands for the board while it is out of sight. */
function summary(board: Tabletop): string {
  if (board.caveats.length > 0) return "has a caveat";
  if (board.stack.length > 0) return `${board.stack.length} on the stack`;
  const pieces = board.sides.flatMap((side) => side.rows).flatMap((row) => row.pieces);
  const cards = pieces.reduce((sum, piece) => sum + piece.count, 0);
  return cards > 0 ? `${cards} card${cards > 1 ? "s" : ""}` : "";
}

/** The script of the game that is drawn, and the number of the latest call for another drawing. */
let drawn: string | undefined;
let latest = 0;

export async function refreshBoard(hands: Hands, game: Game, isWanted = false): Promise<void> {
  const [place, tab] = [find("table"), find("on-board")];
  const now = () => JSON.stringify(game.stored.game?.positions.at(-1)?.script ?? []);
  const script = now();
  if (drawn === script) return;
  const mine = ++latest;
  drawn = undefined;
  place.setAttribute("aria-busy", "true");
  const result = game.isGivenUp && !isWanted ? ({ cancelled: true } as const) : await game.call("board");
  if (mine !== latest) return;
  const board = "value" in result ? result.value : undefined;
  if (board) {
    // If the game has changed meanwhile, this may be of either.
    if (script === now()) drawn = script;
    place.replaceChildren(...drawBoard(hands, board).filter((part) => part !== false));
  } else {
    place.replaceChildren(
      make("p.fault", `The board was not drawn. ${"error" in result ? result.error.headline : ""}`),
      button("Draw it", () => refreshBoard(hands, game, true)),
    );
  }
  tab.textContent = board ? summary(board) : "";
  tab.classList.toggle("doubted", Boolean(board?.caveats.length));
  place.removeAttribute("aria-busy");
}
