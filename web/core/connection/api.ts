import { useEffect, useState } from "preact/hooks";
import { type Arguments, askHost, type RequestName } from "./http.ts";
import { secret } from "./identity.ts";
import type { Refusal } from "./refusal.ts";

export function api<Answer>(name: RequestName, given: Arguments = {}): Promise<Answer> {
  return askHost(name, given);
}

export interface Loaded<Answer> {
  answer?: Answer;
  refusal?: Refusal;
}

/** The answer to a request, asked again whenever the request changes. The last answer stays until the next comes. */
export function useApi<Answer>(name: RequestName | null, given?: Arguments): Loaded<Answer> {
  const [loaded, setLoaded] = useState<Loaded<Answer>>({});
  useEffect(() => {
    if (name === null) return setLoaded({});
    let wanted = true;
    api<Answer>(name, given).then(
      (answer) => wanted && setLoaded({ answer }),
      (refusal: Refusal) => wanted && setLoaded({ refusal }),
    );
    return () => wanted = false;
  }, [name, JSON.stringify(given), secret.value]);
  return loaded;
}
