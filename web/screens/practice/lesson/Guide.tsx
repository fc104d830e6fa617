import type { ComponentChildren } from "preact";
import type { LessonStep } from "core/generated/messages.ts";
import { say } from "core/text/language.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { PlacedTile } from "parts/tiles/WinningHand.tsx";

/** The guide's sentence, with its example, and his answer to a wrong tap. `share` of the lesson is behind. */
export function Guide({ step: { words, example }, jing, share, wrong, children }: {
  step: LessonStep;
  jing: string[];
  share: number;
  wrong?: { words: string; times: number };
  children?: ComponentChildren;
}) {
  return (
    <section class="guide paper row wrap" style={{ "--share": `${100 * share}%` }}>
      <Portrait face="grandpa" />
      <div class="guide-words">
        <p role="status">{say(words)}</p>
        {wrong && <p key={wrong.times} class="guide-correction" role="alert">{wrong.words}</p>}
      </div>
      {example.length > 0 && (
        <span class="winning-hand">
          {example.map((group, index) => (
            <span key={index} class="set">
              {group.map((placed, at) => <PlacedTile key={at} placed={placed} jing={jing} />)}
            </span>
          ))}
        </span>
      )}
      {children}
    </section>
  );
}
