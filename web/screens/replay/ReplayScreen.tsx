import { useApi, usePlace } from "core/connection/api.ts";
import { FileScreen } from "./FileScreen.tsx";
import { Viewer, Waiting } from "./Viewer.tsx";

function StoredScreen({ id }: { id: string }) {
  const { answer: replay, refusal } = useApi("stored_replay", { deal_id: id });
  const place = usePlace("deal", id);
  const sat = useApi("own_seat", { deal_id: id });
  if (!replay || !place || sat.stale) return <Waiting refusal={refusal} />;
  const { match } = replay;
  const address = (number: number) => `/replay/${match[number - 1]}`;
  return (
    <Viewer
      showing={{
        ...replay,
        me: sat.answer ?? null,
        number: match.indexOf(id) + 1,
        deals: match.length,
        address,
        onHost: place === "host",
      }}
    />
  );
}

export function ReplayScreen({ id }: { id: string | null }) {
  return id ? <StoredScreen id={id} /> : <FileScreen />;
}
