import { CalculatorScreen } from "./calculator/CalculatorScreen.tsx";
import { HistoryScreen } from "./history/HistoryScreen.tsx";
import { HomeScreen } from "./home/HomeScreen.tsx";
import { MoveScreen } from "./home/PrivateLink.tsx";
import { PadListScreen } from "./pad/PadList.tsx";
import { PadScreen } from "./pad/PadScreen.tsx";
import { ReplayScreen } from "./replay/ReplayScreen.tsx";
import { route } from "./router.ts";
import { RulebookScreen } from "./rulebook/Rulebook.tsx";
import { TableScreen } from "./table/TableScreen.tsx";
import { t } from "./text/language.ts";
import { TileSprite } from "./tiles/TileSprite.tsx";
import { Confirmation } from "./ui/confirm.tsx";
import { DeadEnd } from "./ui/Page.tsx";
import { Toasts } from "./ui/toast.tsx";

function Screen() {
  const [, name, id] = route.value.path.split("/");
  switch (name) {
    case "":
      return <HomeScreen />;
    case "t":
      return <TableScreen key={id} id={id} />;
    case "move":
      return <MoveScreen />;
    case "history":
      return <HistoryScreen />;
    case "replay":
      return <ReplayScreen key={id} id={id || null} />;
    case "rules":
      return <RulebookScreen />;
    case "calculator":
      return <CalculatorScreen />;
    case "pad":
      return id ? <PadScreen key={id} id={id} /> : <PadListScreen />;
  }
  return <DeadEnd message={t("没有这个页面", "There is no such page")} />;
}

export function App() {
  return (
    <>
      <TileSprite />
      <Screen />
      <Confirmation />
      <Toasts />
    </>
  );
}
