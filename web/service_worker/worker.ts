/** Keeps one whole version of the game, and answers from it. A new version is gathered beside the old one. */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { downloadChannel, obstacleOf, type Report } from "../core/offline/progress.ts";

declare const self: ServiceWorkerGlobalScope;
/** Set by the build. */
declare const RELEASE: { version: string; hosted: boolean; files: { url: string; integrity: string; bytes: number }[] };

const FILE_MS = 120_000;
const root = self.registration.scope;
const sizes = new Map(RELEASE.files.map(({ url, bytes }) => [root + url, bytes]));
const total = RELEASE.files.reduce((sum, { bytes }) => sum + bytes, 0);
const channel = downloadChannel(root);
const tell = (report: Report) => channel.postMessage(report);
let gathered = 0;

const precache = new PrecacheController({
  plugins: [{
    requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { signal: AbortSignal.timeout(FILE_MS) })),
    handlerDidComplete({ event, request, error }) {
      if (event.type === "install" && !error) tell({ share: (gathered += sizes.get(request.url)!) / total });
      return Promise.resolve();
    },
  }],
});
// A file is kept under its hash, so what an earlier version or a broken download has brought is not fetched again.
precache.addToCacheList(RELEASE.files.map(({ url, integrity }) => ({ url, integrity, revision: integrity })));

self.addEventListener("install", (event) => {
  precache.install(event).catch((error) => tell({ obstacle: obstacleOf(error) }));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "version") event.ports[0].postMessage(RELEASE.version);
  if (event.data === "claim") event.waitUntil(self.clients.claim());
  if (event.data === "take over") self.skipWaiting();
});

// Chat apps add parameters of their own to a link.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

if (RELEASE.hosted) {
  const page = precache.createHandlerBoundToURL("index.html");
  registerRoute(new NavigationRoute(page, { denylist: [/^\/api\//, /^\/healthz/, /^[^?]*\./] }));
} else {
  // As a file server does for a folder that is named without its slash.
  registerRoute(
    ({ url }) => sizes.has(`${url.origin}${url.pathname}/index.html`),
    ({ url }) => Promise.resolve(Response.redirect(`${url.pathname}/${url.search}`)),
  );
}
