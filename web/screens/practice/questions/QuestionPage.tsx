import type { ComponentChildren } from "preact";
import { Page } from "parts/ui/Page.tsx";
import { leave } from "../Loading.tsx";

/** What every question is given by the screen that asks it. */
export interface Asking {
  title: string;
  /** A few words on how the player stands. */
  standing: ComponentChildren;
  onAnswer(right: boolean): void;
  /** What to do once it is answered. */
  next: ComponentChildren;
}

/** For a question that needs no table. */
export function QuestionPage(
  { title, standing, foot, children }: { title: string } & Record<"standing" | "foot" | "children", ComponentChildren>,
) {
  return (
    <Page wide footOnTop title={title} onBack={leave} corner={<p class="standing">{standing}</p>} foot={foot}>
      <div class="columns question">{children}</div>
    </Page>
  );
}
