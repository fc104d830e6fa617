// Runs each message as Python in the engine, and answers with its value.
import { startPython } from "../../web/engine/python.ts";

const starting = startPython();
// It can fail before the first message comes to hear of it.
starting.catch(() => {});
onmessage = ({ data }) =>
  starting.then((python) => postMessage({ value: python.runPython(data) }))
    .catch((error) => postMessage({ error: String(error) }));
