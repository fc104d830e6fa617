// Runs each message as Python in the engine, and answers with its value.
import { startPython } from "../../web/engine/python.ts";

const starting = startPython();
onmessage = ({ data }) =>
  starting.then((python) => postMessage({ value: python.runPython(data) }))
    .catch((error) => postMessage({ error: String(error) }));
