export * from "../../web/core/relay/address.ts";
export * from "../../web/core/relay/choice.ts";
export { Relays } from "../../web/core/relay/relays.ts";
