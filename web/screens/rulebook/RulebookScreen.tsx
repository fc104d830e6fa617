import type { SavedRuleSet } from "core/generated/messages.ts";
import { navigate, route } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { adopting, differences, ofTheHouse, useCatalogue } from "parts/house_rules/catalogue.ts";
import { setIn } from "parts/house_rules/link.ts";
import { offerToPads } from "parts/house_rules/saved.ts";
import { SaveForm } from "parts/house_rules/SaveForm.tsx";
import { Book } from "parts/rulebook/Book.tsx";
import { IconButton } from "parts/ui/Icon.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";

/** Rules that came in a link: the book as they have it, and the offer to keep them. */
function SentRules({ set: { name, rules } }: { set: SavedRuleSet }) {
  const own = differences(ofTheHouse(useCatalogue().answer ?? []), rules);

  function use() {
    tableSettings.value = { ...tableSettings.value, rules: adopting(own, tableSettings.value.rules) };
    offerToPads(own);
    toast(t("存好了，下一桌就按这套规矩打", "Saved. Your next table plays by these rules"));
    navigate("/", { replace: true });
  }

  return (
    <Book linked rules={rules} whose={t("别人发来的规矩", "Rules that somebody sent you")} topic="">
      <SaveForm rules={own} suggested={name} action={t("存下并使用", "Save and use")} onSaved={use} />
    </Book>
  );
}

/** The rulebook under the house rules that this browser remembers. /rules#topic opens it at a topic. */
export function RulebookScreen() {
  const sent = setIn(route.value.query);
  if (sent === "incomplete") {
    return <DeadEnd message={t("链接不完整，请重新复制", "That link is incomplete; copy it again")} />;
  }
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
      {sent ? <SentRules key={JSON.stringify(sent)} set={sent} /> : (
        <Book
          linked
          rules={tableSettings.value.rules}
          whose={t("你选的规矩", "Your house rules")}
          topic={route.value.hash || undefined}
        />
      )}
    </Page>
  );
}
