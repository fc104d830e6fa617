import { useState } from "preact/hooks";
import { holdsPieces } from "core/carry/text.ts";
import { nickname, secret } from "core/connection/identity.ts";
import { engineReady } from "core/offline/index.ts";
import { pickedPortrait } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { ShareBox } from "../sharing/ShareBox.tsx";
import { Button, Form, Input } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Arrival, incomplete, type PrivateLink, readLink } from "./Arrival.tsx";
import { usePaste } from "./usePaste.tsx";

/** The link that makes another browser this player. The secret is in the fragment, which browsers do not send. */
export function PrivateLinkSheet({ table, onClose }: { table?: string; onClose: () => void }) {
  const parts = new URLSearchParams({ secret: secret.value, name: nickname.value, table: table ?? "" });
  const portrait = pickedPortrait();
  if (portrait) parts.set("portrait", portrait);
  return (
    <Sheet title={t("换手机或浏览器", "Change phone or browser")} onClose={onClose}>
      <ShareBox path={`/move#${parts}`}>
        <p>
          {t(
            "在那边打开这个链接，座位和战绩都会跟过去。",
            "Open this link there. Your seat and your history come with you.",
          )}
        </p>
      </ShareBox>
      {engineReady.value && (
        <p class="note">
          {t(
            "只存在这部手机上的牌局和记分，请用首页的“设置 → 备份和导入”带过去。",
            "For games and pads that only this phone holds, use Settings → Back up or import on the home page.",
          )}
        </p>
      )}
      <p class="warning">
        {t(
          "别发给别人：打开它的人就成了你，能看到你的牌。",
          "Keep it to yourself: whoever opens it becomes you, and sees your tiles.",
        )}
      </p>
    </Sheet>
  );
}

/** An app on an iPhone's home screen has storage of its own, and no link opens in it. */
export function PasteLinkSheet({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [link, setLink] = useState<PrivateLink | null>();
  const title = t("找回座位和战绩", "Bring my player here");
  const label = t("换手机链接", "Private link");
  const paste = usePaste(onClose);
  if (paste.sheet) return paste.sheet;
  if (link) {
    return (
      <Sheet title={title} onClose={onClose}>
        <Arrival link={link} onCancel={onClose} />
      </Sheet>
    );
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <Form
        onSubmit={() => {
          if (holdsPieces(text)) paste.begin(text);
          else setLink(readLink(text));
        }}
      >
        <p>
          {t(
            "在原来的手机或浏览器上点“设置 → 换手机或浏览器”，复制链接，粘贴到这里。原来的手机没有了，就请开服的人给你一个找回链接。",
            "In the old browser, open Settings → Change phone or browser, copy the link, and paste it here. If that browser is gone, ask the person who runs the host for a link.",
          )}
        </p>
        <Input aria-label={label} placeholder={label} autocapitalize="off" value={text} onInput={setText} />
        {link === null && <p class="warning" role="alert">{incomplete()}</p>}
        <Button type="submit" class="primary" disabled={!text.trim()}>{t("换到这里", "Move here")}</Button>
      </Form>
    </Sheet>
  );
}
