import { api } from "core/connection/api.ts";
import { pickedPortrait } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { freePortrait } from "parts/people/person.ts";
import { PortraitPicker } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { type Circle, memberOf, present } from "./circle.ts";

/** For a member who was given the default portrait unasked. The host remembers that he has answered. */
export function PortraitQuestion({ circle }: { circle: Circle }) {
  const { name } = memberOf(circle, circle.me);
  const portrait = pickedPortrait() ?? freePortrait(name, present(circle).flatMap(({ portrait }) => portrait ?? []));
  const save = () => api("rename_member", { circle_id: circle.id, body: { name, portrait } });
  return (
    <div class="card stack circle-portrait">
      <h2>{t("选个头像，家里人好认", "Pick a portrait for the family to know you by")}</h2>
      <PortraitPicker worn={portrait} />
      <Button class="primary" request={save}>{t("就用这个", "Use this one")}</Button>
    </div>
  );
}
