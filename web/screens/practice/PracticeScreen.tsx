import "./practice.css";
import { t } from "core/text/language.ts";
import { DeadEnd } from "parts/ui/Page.tsx";
import { DailyScreen } from "./daily/DailyScreen.tsx";
import { Hub } from "./Hub.tsx";
import { LessonScreen } from "./lesson/LessonScreen.tsx";
import { DrillScreen } from "./questions/DrillScreen.tsx";
import { isDrill } from "./questions/drills.ts";
import { MistakesScreen } from "./questions/MistakesScreen.tsx";
import { RerunScreen } from "./rerun/RerunScreen.tsx";

export function PracticeScreen({ name }: { name: string }) {
  if (isDrill(name)) return <DrillScreen kind={name} />;
  switch (name) {
    case "":
      return <Hub />;
    case "lesson":
      return <LessonScreen />;
    case "daily":
      return <DailyScreen />;
    case "mistakes":
      return <MistakesScreen />;
    case "play":
    case "challenge":
      return <RerunScreen challenge={name === "challenge"} />;
  }
  return <DeadEnd message={t("没有这个页面", "There is no such page")} />;
}
