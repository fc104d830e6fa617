import { useState } from "preact/hooks";
import type { Settlement } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, winName } from "core/text/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { handPicture } from "./hand_picture.tsx";
import { PictureSheet } from "./PictureSheet.tsx";

interface Props {
  settlement: Settlement;
  names: string[];
  /** When it was played, if that is known. */
  at?: number;
}

const label = () => t("分享这一手", "Share this hand");

/** Nothing, for a deal that nobody won. */
function HandCardSheet({ settlement, names, at, onClose }: Props & { onClose: () => void }) {
  const { win } = settlement;
  if (!win) return null;
  const compose = () => ({
    picture: handPicture(settlement, win, names, at),
    description: `${names[win.seat]} ${winName(win)} ${signed(win.gain)}`,
  });
  return <PictureSheet title={label()} compose={compose} onClose={onClose} />;
}

export function HandCardButton({ compact, ...hand }: Props & { compact?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="share-hand" aria-label={label()} onClick={() => setOpen(true)}>
        {compact ? t("分享", "Share") : label()}
        <Icon name="share" />
      </button>
      {open && <HandCardSheet {...hand} onClose={() => setOpen(false)} />}
    </>
  );
}
