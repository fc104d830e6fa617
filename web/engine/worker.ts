import { startPython } from "./python.ts";

startPython().then(
  (python) => {
    python.pyimport("nanchang");
    postMessage({ type: "ready" });
  },
).catch((error) => postMessage({ type: "failed", cause: String(error) }));
