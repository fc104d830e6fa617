import { signal } from "@preact/signals";

function current() {
  return { path: location.pathname, query: new URLSearchParams(location.search), hash: location.hash.slice(1) };
}

export const route = signal(current());

export function navigate(address: string, { replace = false } = {}) {
  if (replace) history.replaceState(history.state, "", address);
  else history.pushState({ inApp: true }, "", address);
  route.value = current();
}

/** Back to the screen before, or home if this page was opened by a link. */
export function goBack() {
  if (history.state?.inApp) history.back();
  else navigate("/", { replace: true });
}

addEventListener("popstate", () => route.value = current());

// Plain links to our own pages change the screen without loading the page again.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  if (!link || link.origin !== location.origin || link.hasAttribute("download") || link.target) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.pathname + link.search + link.hash);
});
