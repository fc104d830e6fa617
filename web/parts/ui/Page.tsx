import type { ComponentChildren } from "preact";
import { reload } from "core/reloading.ts";
import { addressOf, goBack } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Button } from "./controls.tsx";
import { IconButton } from "./Icon.tsx";

/** A screen with a title, a body that scrolls, and a foot that stays in sight. */
export function Page({ title, onBack = goBack, corner, foot, footEnd, wide, footOnTop, children }: {
  title: ComponentChildren;
  onBack?: () => void;
  corner?: ComponentChildren;
  foot?: ComponentChildren;
  /** Stays at the foot's end, whatever the foot holds. */
  footEnd?: ComponentChildren;
  wide?: boolean;
  /** On a phone held sideways, the foot shares the title's row. */
  footOnTop?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class={["page", wide && "wide", footOnTop && "foot-on-top"].filter(Boolean).join(" ")}>
      <header class="page-head">
        <IconButton name="back" label={t("返回", "Back")} onClick={onBack} />
        <h1>{title}</h1>
        {corner}
      </header>
      <main class="page-body">
        <div class="page-content stack">{children}</div>
      </main>
      {foot && <footer class="page-foot">{foot}{footEnd}</footer>}
    </div>
  );
}

export function DeadEnd({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <Page title={t("南昌麻将", "Nanchang Mahjong")}>
      <div class="stack dead-end">
        <p role="alert">{message}</p>
        {children}
        <a class="button" href={addressOf("/")}>{t("回首页", "Home")}</a>
      </div>
    </Page>
  );
}

/** A browser does not fetch again a script that has failed, and after an upgrade it is gone. Only a new page helps. */
export function NotLoaded({ message = t("没能打开，请检查网络", "It could not be loaded; check your connection") }) {
  return (
    <DeadEnd message={message}>
      <Button class="primary" onClick={reload}>{t("再试一次", "Try again")}</Button>
    </DeadEnd>
  );
}
