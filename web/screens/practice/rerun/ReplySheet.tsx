import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import type { Actions } from "core/practice.ts";
import { t } from "core/text/language.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { ChallengeLink } from "parts/sharing/ChallengeLink.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";

interface Props {
  packed: string;
  actions: Actions;
  /** The result in words, to go with the link. */
  boast: string;
  onClose: () => void;
}

export function ReplySheet({ packed, actions, boast, onClose }: Props) {
  const [naming, setNaming] = useState(false);
  const body = { packed, actions, name: nickname.value, portrait: ownPortrait() };
  const link = useApi("pack_for_reply", { body });
  if (naming) return <NameSheet action={t("好了", "Done")} optional onClose={() => setNaming(false)} />;
  return (
    <Sheet title={t("把成绩发回去", "Send your result back")} onClose={onClose}>
      <p class="boast">{boast}</p>
      {!nickname.value && (
        <Button class="small" onClick={() => setNaming(true)}>{t("写上我的名字", "Add my name")}</Button>
      )}
      <ChallengeLink link={link} lead={`${boast} `} />
    </Sheet>
  );
}
