import { remembered } from "./storage.ts";

export const muted = remembered("muted", false);
