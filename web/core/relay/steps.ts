import { MOST_UNREAD } from "./limits.ts";

type Step = () => Promise<void> | void;

/** WebCrypto answers in no fixed order, so each end does one thing at a time. */
export class Steps {
  private last: Promise<void> = Promise.resolve();
  private readonly waiting = new Set<Step>();

  /** A step that is waiting already is not added again. One that fails has met rubbish, which is dropped. */
  take(step: Step) {
    if (this.waiting.has(step)) return;
    this.waiting.add(step);
    this.last = this.last.then(() => (this.waiting.delete(step), step())).catch(console.debug);
  }

  /** As `take`, for a step whose outcome or failure somebody waits for. */
  answer<Outcome>(step: () => Promise<Outcome>): Promise<Outcome> {
    return new Promise((resolve, reject) => this.take(() => step().then(resolve, reject)));
  }

  /** For what a relay has brought, which may come faster than a phone can read it. */
  takeIfRoom(step: Step) {
    if (this.waiting.size < MOST_UNREAD) this.take(step);
  }

  /** When those taken so far are done. A flood cannot put that off. */
  caughtUp(): Promise<void> {
    return this.last;
  }

  async finished() {
    for (let awaited; awaited !== this.last;) await (awaited = this.last);
  }
}
