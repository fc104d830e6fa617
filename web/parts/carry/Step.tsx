import "./steps.css";
import type { ComponentChildren, VNode } from "preact";
import { t } from "core/text/language.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";

/** An item of a list of class `steps`. `picture` is what to look for on the phone's own screen. */
export function Step(
  { picture, note, children }: { picture?: IconName | VNode; note?: string; children: ComponentChildren },
) {
  return (
    <li>
      <div class="grow">
        {children}
        {note && <p class="note">{note}</p>}
      </div>
      {typeof picture === "string"
        ? (
          <span class="step-picture">
            <Icon name={picture} />
          </span>
        )
        : picture}
    </li>
  );
}

/** The two steps out of WeChat. */
export function OpenInBrowser() {
  return (
    <>
      <Step picture="more">{t("点微信右上角的三个点", "Tap the three dots at the top right")}</Step>
      <Step picture="browser">{t("选“在浏览器中打开”", "Choose “Open in Browser”")}</Step>
    </>
  );
}
