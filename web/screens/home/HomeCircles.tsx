import type { OwnCircle } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { CircleLink } from "parts/circle/OwnCircles.tsx";

/** The liveliest circle, and a way to the others. */
export function HomeCircles({ circles }: { circles: OwnCircle[] }) {
  if (!circles.length) return null;
  return (
    <div class="resume-row paper">
      <CircleLink circle={circles[0]} />
      {circles.length > 1 && (
        <a class="resume-all" href={addressOf("/circle")}>
          {t("全部", "All")} <b>{circles.length}{t(" 个", "")}</b>
        </a>
      )}
    </div>
  );
}
