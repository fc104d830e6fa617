import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { copyText } from "core/clipboard.ts";
import { type Loaded, useApi } from "core/connection/api.ts";
import type { Share } from "core/generated/messages.ts";
import { engineReady, hosted } from "core/offline/index.ts";
import { UNREACHABLE } from "core/refusal.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Button } from "../ui/controls.tsx";

async function copy(field: HTMLInputElement) {
  if (await copyText(field.value)) return toast(t("链接已复制", "Link copied"));
  field.focus();
  field.setSelectionRange(0, field.value.length);
  toast(t("请长按链接来复制", "Press and hold the link to copy it"));
}

function useShare(path: string): Loaded<Share> {
  const asked = useApi("share_link", hosted ? { body: { path } } : null);
  const alone = !hosted || (engineReady.value && asked.refusal?.text === UNREACHABLE);
  const url = addressOf(path);
  return alone ? { answer: { reach: "anywhere", url, qr: null } } : asked;
}

/** A link to `path` that works on somebody else's phone, with its QR code; or with a `fragment` too long for one. */
export function ShareBox(
  { path, fragment = "", lead = "", children }: {
    path: string;
    fragment?: string;
    /** Words that are copied with the link. */
    lead?: string;
    children?: ComponentChildren;
  },
) {
  const { answer: share, refusal } = useShare(path);
  const field = useRef<HTMLInputElement>(null);
  // Room is kept for the answer, which would otherwise move whatever a finger is about to land on.
  const waiting = !share && !refusal;
  return (
    <div class="share row wrap">
      {waiting && !fragment && <span class="share-code" />}
      {share?.qr && !fragment && (
        <img class="share-code" src={share.qr} alt={t("链接的二维码", "QR code of the link")} />
      )}
      <div class="stack">
        {children}
        {(waiting || share?.url) && (
          <>
            <input
              class="input"
              readOnly
              ref={field}
              value={share ? lead + share.url + fragment : ""}
              aria-label={t("链接", "Link")}
            />
            <Button class="small" disabled={waiting} onClick={() => copy(field.current!)}>
              {lead ? t("复制成绩和链接", "Copy result and link") : t("复制链接", "Copy link")}
            </Button>
          </>
        )}
        {share?.reach !== "this_computer" && !refusal && (
          <p class="note">
            {share?.reach === "this_network" ? t("只限同一个 Wi-Fi 打开", "It works only on this Wi-Fi") : "\u00a0"}
          </p>
        )}
        {share?.reach === "this_computer" && (
          <p class="note warning">
            {t(
              "别的设备连不上这台电脑，所以没有链接。请连上 Wi-Fi，启动时不要加 --host，或者加上 --public-url。",
              "Other devices cannot reach this computer, so there is no link. Join a network and start without --host, or give --public-url.",
            )}
          </p>
        )}
        {refusal && <p class="note warning">{refusal.sentence}</p>}
      </div>
    </div>
  );
}
