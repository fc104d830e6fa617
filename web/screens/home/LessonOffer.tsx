import { useEffect } from "preact/hooks";
import { addressOf } from "core/router.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { IconButton } from "parts/ui/Icon.tsx";

const offered = remembered("lessonOffered", false);

/** It is there until the player first leaves the home page. After that, the lesson is under 练习. */
export function LessonOffer() {
  const putAway = () => void (offered.value = true);
  useEffect(() => putAway, []);
  if (offered.value) return null;
  return (
    <div class="lesson-offer paper">
      <a href={addressOf("/practice/lesson")}>
        <Tiles tiles={["2s"]} jing={["2s"]} />
        <span class="resume-words">
          <b>{t("不会打？带你打一局", "New to it? Be guided")}</b>
          <span class="note one-line">{t("五分钟学会南昌麻将", "Learn in one deal, in five minutes")}</span>
        </span>
      </a>
      <IconButton name="close" label={t("不用了", "No, thanks")} onClick={putAway} />
    </div>
  );
}
