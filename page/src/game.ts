// The game as the page holds it. The stored script is the truth, and the engine is brought to it when needed.

import type { Engine } from "./engine";
import { type Call, type Outcome, type Picks, type Replay, type Result, said } from "./protocol";
import type { Entry, Stored } from "./storage";

const ABOUT_THE_GAME = new Set(["split", "run", "board", "menu", "complete"]);

export class Game {
  /** Playing the stored game again was cancelled, so it is not tried again unasked. */
  isGivenUp = false;
  private opening?: { generation: number; result: Promise<Result<null>> };

  /** `lost` is told of a stored game that can no longer be played. */
  constructor(
    private engine: Engine,
    readonly stored: Stored,
    private lost: (entry: Entry) => void,
  ) {}

  /** Whether anything has been set up or played. */
  get isBegun(): boolean {
    return (this.stored.game?.positions.at(-1)?.script.length ?? 0) > 1;
  }

  get canUndo(): boolean {
    return (this.stored.game?.positions.length ?? 0) > 1;
  }

  call: Call = async (name, ...given) => {
    const opened = ABOUT_THE_GAME.has(name) ? await this.open() : { value: null };
    return "value" in opened ? this.engine.call(name, ...given) : opened;
  };

  async run(line: string, picks: Picks[]): Promise<Result<Outcome>> {
    const result = await this.call("run", line, picks);
    if ("value" in result) this.stored.game = result.value.kept;
    return result;
  }

  /** The player's own game is set aside, and stays so however many links follow. */
  async follow(link: Replay): Promise<Result<Outcome>> {
    const { stored } = this;
    const setsAside = !stored.aside && (this.isBegun || stored.entries.some((entry) => entry.replay));
    const result = await this.engine.call("follow", link, setsAside ? null : stored.game);
    if (!("value" in result)) return result;
    if (setsAside) [stored.aside, stored.entries] = [{ game: stored.game, entries: stored.entries }, []];
    stored.game = result.value.kept;
    this.isGivenUp = false;
    this.opening = { generation: this.engine.generation, result: Promise.resolve({ value: null }) };
    return result;
  }

  backToOwn(): void {
    Object.assign(this.stored, this.stored.aside, { aside: null });
    this.opening = undefined;
  }

  /** Stay with the link's game. `undo` still leads back to the player's own. */
  dropOwn(): void {
    const { aside, game } = this.stored;
    game?.positions.unshift(...(aside?.game?.positions ?? []));
    this.stored.aside = null;
    this.opening = undefined;
  }

  /** So that a new game need not wait for a stored one that is too slow to play again. */
  leaveUnopened(): void {
    if (this.isGivenUp) this.stored.game?.positions.push({ script: [], change: "new", story: false });
  }

  private open(): Promise<Result<null>> {
    const { generation } = this.engine;
    if (this.opening?.generation !== generation) this.opening = { generation, result: this.replay() };
    return this.opening.result;
  }

  private async replay(): Promise<Result<null>> {
    const { game } = this.stored;
    const fresh = { script: [], change: "new", story: false };
    const result = await this.engine.call("open", game ?? { positions: [fresh], story: null });
    const script = game?.positions.at(-1)?.script ?? [];
    if ("error" in result && game && script.length > 0 && this.engine.isWorking) {
      const headline = `The stored game could not be opened, so this is a fresh one. ${result.error.headline}`;
      this.stored.game = { positions: [...game.positions.slice(0, -1), fresh], story: null };
      this.lost({ asked: "The stored game", reply: said("error", headline, script.join("\n")), replay: null });
      return this.replay();
    }
    this.isGivenUp = "cancelled" in result && this.isBegun;
    if (!("value" in result)) this.opening = undefined;
    return result;
  }
}
