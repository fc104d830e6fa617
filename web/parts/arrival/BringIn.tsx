import "./bring-in.css";
import { useEffect, useState } from "preact/hooks";
import { onApplePhone, openedAsApp } from "core/offline/support.ts";
import { storedKeys } from "core/phone/rows.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { IconButton } from "../ui/Icon.tsx";
import { usePaste } from "./usePaste.tsx";

const settled = remembered("bringInSettled", false);

/** An iPhone's home-screen app starts empty. Its home offers to bring the games in, until it has some or is told not to. */
export function BringInOffer() {
  const settle = () => void (settled.value = true);
  const paste = usePaste(settle), [empty, setEmpty] = useState(false);
  const due = openedAsApp && onApplePhone && !settled.value;
  useEffect(() => void (due && storedKeys().then((keys) => setEmpty(!keys.length), () => {})), []);
  return (
    <>
      {due && empty && (
        <div class="carry-offer paper">
          <button type="button" onClick={() => paste.begin()}>
            <b>{t("粘贴我的牌局", "Paste my games")}</b>
            <span class="note one-line">{t("在 Safari 或微信里玩过？带过来", "Played in Safari or WeChat?")}</span>
          </button>
          <IconButton name="close" label={t("不用带", "Nothing to bring")} onClick={settle} />
        </div>
      )}
      {paste.sheet}
    </>
  );
}
