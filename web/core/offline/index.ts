export { engineReady, engineWorker, requireEngine } from "./engine.ts";
export { installation, installOffline } from "./install.ts";
export { hosted } from "./release.ts";
export { engineSupported } from "./support.ts";
export { useAllowUpdate, useHoldUpdate } from "./updates.ts";
