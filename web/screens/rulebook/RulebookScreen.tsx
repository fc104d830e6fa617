import { navigate, route } from "../../core/router.ts";
import { tableSettings } from "../../core/settings.ts";
import { t } from "../../core/text/language.ts";
import { Book } from "../../parts/rulebook/Book.tsx";
import { IconButton } from "../../parts/ui/Icon.tsx";
import { Page } from "../../parts/ui/Page.tsx";

/** The rulebook under the house rules that this browser remembers. /rules#topic opens it at a topic. */
export function RulebookScreen() {
  return (
    <Page
      title={t("南昌麻将规则", "The rules")}
      corner={
        <IconButton
          name="calculator"
          label={t("算一手牌", "Calculator")}
          onClick={() => navigate("/calculator")}
        />
      }
    >
      <Book rules={tableSettings.value.rules} whose={t("你选的规矩", "Your house rules")} topic={route.value.hash} />
    </Page>
  );
}
