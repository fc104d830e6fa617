import "./lesson.css";
import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import { changeProgress } from "core/practice.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";
import { leave, Loading } from "../Loading.tsx";
import { type Bookmark, bookmark } from "./bookmark.ts";
import { Guided } from "./Guided.tsx";

function Taking({ place: { short, rules, step } }: { place: Bookmark }) {
  const [at, setAt] = useState(step);
  const { answer: lesson, refusal, retry } = useApi("guided_deal", { body: { rules } });
  if (!lesson) return <Loading title={t("新手教学", "A guided deal")} refusal={refusal} onRetry={retry} />;
  const steps = lesson.steps.filter(({ basic }) => !(short && basic));
  function advance() {
    const done = at + 2 >= steps.length;
    bookmark.value = done ? null : { short, rules, step: at + 1 };
    if (done) changeProgress({ lesson_done: true });
    setAt(at + 1);
  }
  return <Guided lesson={{ ...lesson, steps }} at={Math.min(at, steps.length - 1)} rules={rules} onDone={advance} />;
}

export function LessonScreen() {
  const [place, setPlace] = useState<Bookmark | null>(null), left = bookmark.value;
  if (place) return <Taking place={place} />;
  const way = (to: Bookmark, name: string, note: string, primary: boolean) => (
    <Button
      class={primary ? "primary" : ""}
      onClick={() => setPlace(to)}
    >
      {name}
      <small>{note}</small>
    </Button>
  );
  const start = { step: 0, rules: tableSettings.value.rules };
  return (
    <Page title={t("新手教学", "A guided deal")} onBack={leave}>
      <div class="lesson-ways row wrap">
        <div class="stack">
          <Portrait face="grandpa" lit />
          <p>
            {t(
              "来，我带你打一局。中途可以退出，下次接着学。",
              "Come, I will take you through a deal. Leave when you like, and carry on later.",
            )}
          </p>
        </div>
        <div class="stack">
          {left &&
            way(left, t("接着上次的学", "Carry on"), t(`第 ${left.step + 1} 步`, `from step ${left.step + 1}`), true)}
          {way(
            { ...start, short: false },
            t("我没打过麻将", "I am new to mahjong"),
            t("从认牌讲起", "from the tiles up"),
            !left,
          )}
          {way(
            { ...start, short: true },
            t("我会打别的麻将", "I know other mahjong"),
            t("只讲南昌的不同", "only what differs here"),
            false,
          )}
        </div>
      </div>
    </Page>
  );
}
