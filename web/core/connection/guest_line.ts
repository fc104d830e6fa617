import type { Ask, Snapshot } from "../generated/messages.ts";
import { PHONE_UNREACHABLE } from "../refusal.ts";
import { GuestClips } from "../relay/clips/guest_clips.ts";
import { BLANK, type View } from "../relay/frames.ts";
import type { RelayLink } from "../relay/invitation.ts";
import { DealFetcher } from "../relay/own_deals.ts";
import { joinSnapshot } from "../relay/snapshots.ts";
import { Visit } from "../relay/visit.ts";
import { rememberVisit } from "../relay/visited.ts";
import type { RecordedWords } from "../speech.ts";
import { askHolderInstead } from "./api.ts";
import { secret } from "./identity.ts";
import type { Line, Listener, SpeechWay } from "./line.ts";
import { updateIfOlder } from "./version.ts";

/** What the table's screens ask for. The holder answers, so that a guest needs no engine. */
const REQUESTS = ["offered_house_rules", "named_rule_sets", "written_rulebook", "match_card", "match_record"] as const;

/** To a table that somebody else's phone holds. */
export class GuestLine implements Line {
  readonly end: Visit;
  readonly speech: SpeechWay = { hand: (clip) => this.clips.hand(clip), fetch: (id) => this.clips.hear(id) };
  private readonly clips: GuestClips;
  private readonly deals: DealFetcher;
  private readonly stopAsking: () => void;
  private timeWanted = true;
  private progress = "";

  constructor(private readonly invitation: RelayLink, private readonly listener: Listener) {
    this.clips = new GuestClips(Date.now, () => this.end.guest, (voices) => listener.showVoices?.(voices));
    this.end = new Visit(invitation, secret.peek(), {
      view: (view, before, now) => this.see(view, before, now),
      piece: (sealed) => this.clips.downloads.receive(sealed),
      tick: () => this.clips.tick(),
      lost: () => {
        this.clips.lose();
        listener.lose();
      },
      refused: (refusal) => listener.receive({ ...refusal, id: null }),
      metAnotherVersion: updateIfOlder,
    });
    this.deals = new DealFetcher(invitation.pin, this.end);
    this.stopAsking = askHolderInstead(REQUESTS, (name, given) => this.end.request(name, given));
  }

  async send({ id, command }: Ask) {
    const text = await (command.type === "speak" ? this.clips.speak(command) : this.end.ask({ command }));
    const unheard = { type: "refused", kind: "refused", text: PHONE_UNREACHABLE };
    this.listener.receive({ ...text === null ? unheard : JSON.parse(text), id });
  }

  checkTime() {
    this.timeWanted = true;
  }

  shareVoice(words: RecordedWords) {
    this.clips.shareVoice(words);
  }

  close() {
    this.clips.close();
    this.stopAsking();
    this.end.close();
  }

  private see(view: View, before: View, now: number) {
    if (this.timeWanted || before === BLANK) this.listener.receive({ type: "pong", now: now / 1000 });
    this.timeWanted = false;
    if (view.common && (view.common !== before.common || view.own !== before.own)) {
      const snapshot = joinSnapshot(view);
      this.clips.seeSeat(snapshot);
      this.listener.receive(snapshot);
      this.follow(snapshot, !before.common);
    }
    if (view.chat === before.chat) return;
    const { lines, ...labels } = JSON.parse(view.chat);
    this.clips.seeLabels(labels);
    this.listener.receive({ type: "chat", lines });
  }

  private follow(snapshot: Snapshot, arrived: boolean) {
    const { room: { serial, phase, seats }, you: { seat } } = snapshot;
    const progress = JSON.stringify([serial, phase, seat, seats.map(({ name }) => name)]);
    if (progress === this.progress && !arrived) return;
    this.progress = progress;
    rememberVisit(this.invitation, this.end.invitation.peek()!, snapshot);
    if (arrived || phase === "settled" || phase === "over") this.deals.catchUp();
  }
}
