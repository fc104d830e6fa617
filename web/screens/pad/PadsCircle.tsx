import { api, usePlace } from "core/connection/api.ts";
import type { OwnCircle, PadView } from "core/generated/messages.ts";
import { addressOf, navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { useOwnCircles } from "parts/circle/OwnCircles.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";

/** The way to the circle where a pad counts, or to having it count in one. */
export function PadsCircle({ pad }: { pad: PadView }) {
  const circles = useOwnCircles().answer?.filter(({ waiting }) => !waiting) ?? [];
  const place = usePlace("pad", pad.id);
  const inCircle = (circle: string) => `/circle/${circle}?match=${pad.id}`;

  async function count({ id, name }: OwnCircle) {
    const agreed = await confirm({
      title: t(`算进“${name}”？`, `Count it in “${name}”?`),
      detail: t(
        "以后只有圈里的人能看这一本，也不能再删掉。下一步把名字对到圈里的人。",
        "Only members will see this pad, and it can no longer be deleted. Next, match its names to members.",
      ),
      yes: t("算进去", "Count it"),
    });
    if (!agreed) return;
    await api("count_pad_in_circle", { circle_id: id, pad_id: pad.id, body: {} });
    navigate(inCircle(id));
  }

  if (pad.circle) {
    return (
      <a class="button" href={addressOf(inCircle(pad.circle))}>
        <Icon name="people" />
        {t("在亲友圈里看、对名字", "In the circle: match names")}
      </a>
    );
  }
  if (!pad.mine || !circles.length || !place) return null;
  if (place === "phone") {
    return (
      <p class="note">
        {t(
          "这一本只在手机上，算不进亲友圈。要算进去，请在亲友圈里点“记分”。",
          "This pad is on the phone alone. For one that counts in a circle, tap “Score pad” on the circle's page.",
        )}
      </p>
    );
  }
  return (
    <>
      {circles.map((circle) => (
        <Button key={circle.id} request={() => count(circle)}>
          <Icon name="people" />
          <span class="one-line">{t(`算进“${circle.name}”`, `Count in “${circle.name}”`)}</span>
        </Button>
      ))}
    </>
  );
}
