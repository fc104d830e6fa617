/** The first download, after which the service worker answers for every file. */

import { signal } from "@preact/signals";
import { remembered } from "../storage.ts";
import { downloadChannel, type Obstacle, obstacleOf, type Report } from "./progress.ts";
import { hosted, root, version } from "./release.ts";
import { engineSupported, openedAsApp, serviceWorkers } from "./support.ts";
import { reloadWhenFree } from "./updates.ts";

export type Installation =
  | { stage: "impossible" | "offered" | "done" }
  | { stage: "downloading"; share: number }
  | { stage: "failed"; obstacle: Obstacle };

const SCRIPT = `${root}service-worker.js`;
// Another site, higher up on the same domain, may have a service worker of its own.
const isOurs = () => serviceWorkers?.controller?.scriptURL === SCRIPT;

export const installation = signal<Installation>({
  stage: !serviceWorkers ? "impossible" : isOurs() ? "done" : "offered",
});
/** Where the game cannot be kept: how much of the engine has come straight from the network. */
export const engineShare = signal<number | null>(null);
const asked = remembered("offlineAsked", false);

function fail(obstacle: Obstacle) {
  if (installation.value.stage !== "done") installation.value = { stage: "failed", obstacle };
}

function hear(report: Report) {
  if ("obstacle" in report) fail(report.obstacle);
  else if ("engineShare" in report) engineShare.value = report.engineShare;
  else if (installation.value.stage === "downloading") installation.value = { stage: "downloading", ...report };
}

/** Start the download, or take it up again. `installation` follows it. */
export async function installOffline(): Promise<void> {
  if (!serviceWorkers || !["offered", "failed"].includes(installation.value.stage)) return;
  asked.value = true;
  installation.value = { stage: "downloading", share: 0 };
  try {
    const { active, waiting, installing } = await serviceWorkers.register(SCRIPT);
    const worker = active ?? waiting ?? installing!;
    // A forced reload passes the service worker by.
    active?.postMessage("claim");
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant" && installation.value.stage === "downloading") fail("network");
    });
  } catch (error) {
    fail(obstacleOf(error));
  }
}

function versionOf(worker: ServiceWorker): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("version", [port2]);
  return new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
}

async function meetController() {
  if (!isOurs()) return;
  // The old version's files have gone.
  if (installation.value.stage === "done") return location.reload();
  // A new version may have been published since this page was loaded.
  if (await versionOf(serviceWorkers!.controller!) !== version) return reloadWhenFree();
  installation.value = { stage: "done" };
  navigator.storage.persist();
}

/** Call it once the first screen is drawn. A host's visitor downloads nothing until he asks, or installs the app. */
export function beginOffline() {
  if (engineSupported) downloadChannel(root).onmessage = ({ data }) => hear(data);
  if (!serviceWorkers) return;
  serviceWorkers.addEventListener("controllerchange", meetController);
  addEventListener("appinstalled", installOffline);
  addEventListener("online", () => asked.value && installOffline());
  // Safari grants it only to an app on the home screen, and Chrome to a site that is often used.
  if (installation.value.stage === "done" && openedAsApp) navigator.storage.persist();
  if (!hosted || openedAsApp || asked.value) installOffline();
}
