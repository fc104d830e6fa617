import { engineSupported } from "core/offline/index.ts";
import { t } from "core/text/language.ts";
import { NeedsHost, onlyOnAHost } from "../host/NeedsHost.tsx";
import { Page } from "../ui/Page.tsx";
import { OfflineStatus } from "./OfflineStatus.tsx";
import { WaitingBots } from "./WaitingBots.tsx";

/** With no host, a link that is opened on a first visit has nothing to show until the download ends. */
export function AwaitingEngine() {
  return (
    <Page title={t("南昌麻将", "Nanchang Mahjong")}>
      <div class="stack dead-end">
        <WaitingBots />
        {engineSupported
          ? (
            <>
              <p>{t("第一次打开，要先下载一会儿。", "The first visit needs a short download.")}</p>
              <OfflineStatus />
            </>
          )
          : <NeedsHost why={onlyOnAHost()} />}
      </div>
    </Page>
  );
}
