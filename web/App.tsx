import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { engineReady, hosted } from "./core/offline/index.ts";
import { reloading } from "./core/reloading.ts";
import { route } from "./core/router.ts";
import { t } from "./core/text/language.ts";
import { ArtSprite } from "./parts/art/ArtSprite.tsx";
import { CopiedSheet } from "./parts/host/CopiedSheet.tsx";
import { PasswordSheet } from "./parts/host/PasswordSheet.tsx";
import { seatingShown } from "./parts/host/seating.ts";
import { AwaitingEngine } from "./parts/offline/AwaitingEngine.tsx";
import { EngineStarting } from "./parts/offline/EngineStarting.tsx";
import { Updating } from "./parts/offline/HostNotices.tsx";
import { TileSprite } from "./parts/tiles/TileSprite.tsx";
import { Confirmation } from "./parts/ui/confirm.tsx";
import { DeadEnd, NotLoaded } from "./parts/ui/Page.tsx";
import { Toasts } from "./parts/ui/Toasts.tsx";
import { CarryScreen } from "./screens/carry/CarryScreen.tsx";
import { HomeScreen } from "./screens/home/HomeScreen.tsx";
import { MoveScreen } from "./screens/move/MoveScreen.tsx";
import { RulebookScreen } from "./screens/rulebook/RulebookScreen.tsx";
import { JoinScreen } from "./screens/table/relayed/JoinScreen.tsx";
import { SittingDown } from "./screens/table/SittingDown.tsx";
import { TableScreen } from "./screens/table/TableScreen.tsx";

const later = signal<typeof import("./later.ts") | "failed" | null>(null);

function Later({ show }: { show: (screens: typeof import("./later.ts")) => VNode }) {
  useLayoutEffect(() => {
    if (!later.value) import("./later.ts").then((screens) => later.value = screens, () => later.value = "failed");
  }, []);
  return later.value === "failed" ? <NotLoaded /> : later.value && show(later.value);
}

function Screen() {
  const [, name, id] = route.value.path.split("/");
  if (reloading.value) return null;
  // It needs no engine to copy, or to save a file.
  if (name === "carry") return <CarryScreen key={id} what={id} />;
  // Nor does a guest at another's phone.
  if (name === "join") return <JoinScreen token={id ?? ""} />;
  if (name === "follow") return <Later show={({ FollowScreen }) => <FollowScreen token={id ?? ""} />} />;
  if (name && !hosted && !engineReady.value) return <AwaitingEngine />;
  switch (name) {
    case "":
      return <HomeScreen />;
    case "t":
      return id
        ? <TableScreen key={id} id={id} />
        : <DeadEnd message={t("链接不完整，没有说是哪一桌", "That link names no table")} />;
    case "move":
      return <MoveScreen />;
    case "history":
      return <Later show={({ HistoryScreen }) => <HistoryScreen />} />;
    case "replay":
      return <Later show={({ ReplayScreen }) => <ReplayScreen key={id} id={id || null} />} />;
    case "road":
      return (
        <Later
          show={({ NeighboursScreen, RoadScreen }) => id === "neighbours" ? <NeighboursScreen /> : <RoadScreen />}
        />
      );
    case "shelf":
      return <Later show={({ ShelfScreen }) => <ShelfScreen />} />;
    case "rules":
      return <RulebookScreen />;
    case "calculator":
      return <Later show={({ CalculatorScreen }) => <CalculatorScreen />} />;
    case "practice":
      return <Later show={({ PracticeScreen }) => <PracticeScreen key={id} name={id ?? ""} />} />;
    case "circle":
      return (
        <Later
          show={({ CircleListScreen, CircleScreen }) =>
            id && hosted ? <CircleScreen key={id} id={id} /> : <CircleListScreen />}
        />
      );
    case "pad":
      return <Later show={({ PadListScreen, PadScreen }) => id ? <PadScreen key={id} id={id} /> : <PadListScreen />} />;
  }
  return <DeadEnd message={t("没有这个页面", "There is no such page")} />;
}

export function App() {
  const sitting = seatingShown.value;
  return (
    <>
      <TileSprite />
      <ArtSprite />
      {sitting && <SittingDown {...sitting} />}
      {(!sitting || sitting.opened) && <Screen />}
      <Confirmation />
      <PasswordSheet />
      <CopiedSheet />
      {route.value.path !== "/" && !sitting && engineReady.value && <EngineStarting />}
      <Toasts>
        <Updating />
      </Toasts>
    </>
  );
}
