import "./style/base.css";
import "./style/controls.css";
import "./tiles/title-font.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { mirrored } from "./connection/cookie.ts";
import { beginToUse, newHere } from "./connection/identity.ts";
import { t } from "./text/language.ts";

effect(() => {
  document.documentElement.lang = t("zh-CN", "en");
  document.title = t("南昌麻将", "Nanchang Mahjong 南昌麻将");
});

(newHere.value ? mirrored() : Promise.resolve()).then(() => {
  if (!location.pathname.startsWith("/move")) beginToUse();
  render(<App />, document.getElementById("app")!);
});
