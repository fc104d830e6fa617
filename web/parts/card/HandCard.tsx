import { useState } from "preact/hooks";
import type { Settlement } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, winName } from "core/text/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { handPicture } from "./hand_picture.tsx";
import { type Compose, PictureSheet } from "./PictureSheet.tsx";

interface Props {
  settlement: Settlement;
  names: string[];
  /** When it was played, if that is known. */
  at?: number;
}

export function ShareHandButton({ compose, compact }: { compose: Compose; compact?: boolean }) {
  const [open, setOpen] = useState(false), label = t("分享这一手", "Share this hand");
  return (
    <>
      <button type="button" class="share-hand" aria-label={label} onClick={() => setOpen(true)}>
        {compact ? t("分享", "Share") : label}
        <Icon name="share" />
      </button>
      {open && <PictureSheet title={label} compose={compose} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Nothing, for a deal that nobody won. */
export function HandCardButton({ settlement, names, at, compact }: Props & { compact?: boolean }) {
  const { win } = settlement;
  if (!win) return null;
  const compose = () => ({
    picture: handPicture(settlement, win, names, at),
    description: `${names[win.seat]} ${winName(win)} ${signed(win.gain)}`,
  });
  return <ShareHandButton compose={compose} compact={compact} />;
}
