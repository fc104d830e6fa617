import { useEffect, useState } from "preact/hooks";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Applicants, wishOf } from "parts/circle/Applicants.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";

/** A circle's owner hears of an applicant at once, and is asked when no deal of his would be held up. */
export function ApplicationSheet({ table: { line, room, you } }: { table: Table }) {
  const applicants = line.applicants.value, numbers = applicants.map(({ number }) => number);
  const [heard, setHeard] = useState<number[]>([]), [putOff, setPutOff] = useState<number[]>([]);
  const isPlaying = room.phase === "playing" && you.seat !== null;
  useEffect(() => {
    const latest = applicants.find(({ number }) => !heard.includes(number));
    if (latest && isPlaying) {
      toast(
        t(
          `${latest.name}：${wishOf(latest)}。这局打完再问你`,
          `${latest.name} ${wishOf(latest)}. Answer after this deal`,
        ),
      );
    }
    setHeard(numbers);
  }, [numbers.join()]);
  if (!room.circle || isPlaying || numbers.every((number) => putOff.includes(number))) return null;
  return (
    <Sheet title={t("有人想进圈", "Asking to join the circle")} onClose={() => setPutOff(heard)}>
      <Applicants circle={room.circle} applicants={applicants} />
    </Sheet>
  );
}
