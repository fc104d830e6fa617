import "./pad.css";

export { PadListScreen } from "./PadList.tsx";
export { PadScreen } from "./PadScreen.tsx";
