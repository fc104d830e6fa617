import type { Settings } from "../../core/generated/socket.ts";
import { t } from "../../core/text/language.ts";
import { Field } from "../ui/Choice.tsx";

interface Props<Name extends keyof Settings> {
  value: Settings[Name];
  onChange: (value: Settings[Name]) => void;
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
