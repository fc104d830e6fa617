import { signal } from "@preact/signals";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** Chrome's own offer to put the game on the home screen. It can be shown once. */
export const installPrompt = signal<InstallPrompt | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

export function promptToInstall() {
  installPrompt.value?.prompt();
  installPrompt.value = null;
}
