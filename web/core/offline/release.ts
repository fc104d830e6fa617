/** What the build has written into this page. */

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)!.content;

/** False on the static site, which has no server behind it. */
export const hosted = meta("served-by") === "host";
export const version = meta("version");
/** The address of the folder that holds the page's files, ending in a slash. */
export const root = new URL(".", document.baseURI).href;
export const workerAddress = root + meta("engine");
export const voicesAddress = root + meta("voices");
export const downloadBytes = Number(meta("download"));
