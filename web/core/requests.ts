/** What each request takes and gives, as Python declares it. */

import type { Requests } from "./generated/messages.ts";

/** `body` goes as JSON, or as it is if it is a Blob. */
export type Arguments<Name extends keyof Requests> = Requests[Name]["arguments"];
export type Answer<Name extends keyof Requests> = Requests[Name]["answer"];

/** The requests that answer with a file. */
export type DownloadName = { [Name in keyof Requests]: Answer<Name> extends File ? Name : never }[keyof Requests];
/** Those that answer with JSON. */
export type RequestName = Exclude<keyof Requests, DownloadName>;
