import type { Rules, Settings } from "core/generated/messages.ts";
import { playersOf } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { Field } from "../ui/Choice.tsx";
import { Stepper } from "../ui/Stepper.tsx";

interface Props<Name extends keyof Settings> {
  value: Settings[Name];
  onChange: (value: Settings[Name]) => void;
}

export function PlayersField({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  return (
    <Field
      label={t("人数", "Players")}
      options={[4, 3, 2].map((players) => [players, t(`${players} 人`, String(players))] as const)}
      value={playersOf(rules)}
      onChange={(players) => onChange({ ...rules, players })}
    />
  );
}

export function DealsField(props: Props<"deals">) {
  return (
    <Field
      label={t("局数", "Deals")}
      options={[1, 4, 8, 12, 16].map((deals) => [deals, deals] as const)}
      {...props}
    />
  );
}

export function PaceField(props: Props<"pace">) {
  const options = [["slow", t("慢", "Slow")], ["normal", t("适中", "Normal")], ["fast", t("快", "Fast")]] as const;
  return <Field label={t("电脑出牌", "Bots' speed")} options={options} {...props} />;
}

export function clockName(clock: Settings["clock"]): string {
  return clock ? t(`${clock} 秒`, `${clock} s`) : t("不限时", "No clock");
}

export function ClockField(props: Props<"clock">) {
  return (
    <Field
      label={t("每手限时", "Clock")}
      options={([40, 15, null] as const).map((clock) => [clock, clockName(clock)] as const)}
      {...props}
    />
  );
}

export function LevelField(props: { value: number; onChange: (level: number) => void }) {
  return <Stepper label={t("爬到几楼", "Level of the ladder")} least={1} {...props} />;
}

/** How many 正精 and 副精 the winner has discarded. */
export function ThrownFields({ value: [main, second], onChange }: {
  value: readonly [number, number];
  onChange: (thrown: [number, number]) => void;
}) {
  return (
    <>
      <Stepper
        label={t("飘了几张正精", "Main jing thrown")}
        value={main}
        least={0}
        most={4}
        onChange={(count) => onChange([count, second])}
      />
      <Stepper
        label={t("飘了几张副精", "Second jing thrown")}
        value={second}
        least={0}
        most={4}
        onChange={(count) => onChange([main, count])}
      />
    </>
  );
}
