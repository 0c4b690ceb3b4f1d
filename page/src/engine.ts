// The page's end of the worker: one call at a time, each of which can be cancelled.

import { trusted } from "./dom";
import { type Call, type FromWorker, type Result, said, type ToWorker } from "./protocol";

/** How long a cancelled call may take to notice, before its worker is ended. */
const PATIENCE = 2500;

interface Job {
  request: string;
  done(result: Result<never>): void;
}

export interface Watcher {
  /** `share` is of the download, and 1 while Python starts. */
  loading(share: number): void;
  ready(): void;
  /** `share` is of the budget. */
  working(doing: string, share: number): void;
  failed(why: string): void;
}

export class Engine {
  /** Goes up when the worker is replaced, and the game in it is lost. */
  generation = 0;
  private worker?: Worker;
  private isReady = false;
  private failure?: Result<never>;
  private waiting: Job[] = [];
  private running?: Job & { token: string; timer?: number };
  private script?: string;

  constructor(private watcher: Watcher) {
    void this.start();
  }

  /** False once it has failed to load. */
  get isWorking(): boolean {
    return !this.failure;
  }

  call: Call = (name, ...given) =>
    new Promise((done) => {
      if (this.failure) return done(this.failure);
      this.waiting.push({ request: JSON.stringify([name, ...given]), done });
      this.next();
    });

  cancel(): void {
    for (const job of this.waiting.splice(0)) job.done({ cancelled: true });
    if (!this.running) return;
    URL.revokeObjectURL(this.running.token);
    this.running.timer ??= window.setTimeout(() => this.restart({ cancelled: true }), PATIENCE);
  }

  private async start(): Promise<void> {
    try {
      // A worker made from a blob is under the page's content security policy. One from an address would have none.
      if (!this.script) {
        const response = await fetch(BUILT.worker);
        if (!response.ok) throw new Error(`${BUILT.worker} could not be fetched (${response.status}).`);
        this.script = URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
      }
      this.worker = new Worker(trusted(this.script), { type: "module" });
      this.worker.onmessage = ({ data }) => this.hear(data);
      this.worker.onerror = (event) => this.hear({ is: "broken", why: event.message ?? "The worker did not start." });
      this.send({ base: new URL(".", location.href).href });
    } catch (error) {
      this.hear({ is: "broken", why: error instanceof Error ? error.message : String(error) });
    }
  }

  private hear(message: FromWorker): void {
    if (this.failure) return;
    if (message.is === "loading") this.watcher.loading(message.share);
    else if (message.is === "working") this.watcher.working(message.doing, message.share);
    else if (message.is === "result") this.finish(JSON.parse(message.json));
    else if (message.is === "ready") {
      this.isReady = true;
      this.watcher.ready();
      this.next();
    } else if (this.isReady) {
      const why = message.why.trim().split("\n").at(-1)?.slice(0, 200);
      this.restart({ error: said("error", `The browser could not finish this (${why}). The game is as it was.`) });
    } else {
      this.worker?.terminate();
      this.failure = { error: said("error", "The engine has not loaded, so nothing can be answered.") };
      for (const job of this.waiting.splice(0)) job.done(this.failure);
      this.watcher.failed(message.why);
    }
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private next(): void {
    const job = this.isReady && !this.running ? this.waiting.shift() : undefined;
    if (!job) return;
    this.running = { ...job, token: URL.createObjectURL(new Blob(["."])) };
    this.send({ request: job.request, token: this.running.token });
  }

  private finish(result: Result<never>): void {
    const job = this.running;
    if (!job) return;
    this.running = undefined;
    clearTimeout(job.timer);
    URL.revokeObjectURL(job.token);
    job.done(result);
    this.next();
  }

  private restart(result: Result<never>): void {
    this.worker?.terminate();
    this.isReady = false;
    this.generation += 1;
    // These were meant for the game that has gone with the worker.
    for (const job of this.waiting.splice(0)) job.done({ cancelled: true });
    this.finish(result);
    this.watcher.loading(1);
    void this.start();
  }
}
