import "./core/style/base.css";
import "./core/style/controls.css";
import "./parts/tiles/title-font.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { mirrored } from "./core/connection/cookie.ts";
import { beginToUse, newHere } from "./core/connection/identity.ts";
import { beginOffline } from "./core/offline/install.ts";
import { SCREENS } from "./core/relay/invitation.ts";
import { route } from "./core/router.ts";
import { large } from "./core/settings.ts";
import { t } from "./core/text/language.ts";
import { followHost } from "./core/voice/own.ts";
import { hidePrivateLink } from "./core/wechat_menu.ts";
import { guardTaps } from "./parts/ui/tap_guard.ts";

effect(() => {
  document.documentElement.lang = t("zh-CN", "en");
  document.title = t("南昌麻将", "Nanchang Mahjong 南昌麻将");
});
effect(() => void document.documentElement.classList.toggle("large", large.value));
guardTaps();
hidePrivateLink();

(newHere.value ? mirrored() : Promise.resolve()).then(() => {
  followHost();
  if (!route.value.path.startsWith("/move")) beginToUse();
  render(<App />, document.getElementById("app")!);
  beginOffline({ guest: Object.values(SCREENS).includes(route.value.path.split("/")[1]) });
});
