/** The screens that nobody needs to sit down and play. They are loaded when one of them is first opened. */

export { CalculatorScreen } from "./screens/calculator/CalculatorScreen.tsx";
export { CircleListScreen } from "./screens/circle/CircleList.tsx";
export { CircleScreen } from "./screens/circle/CircleScreen.tsx";
export { HistoryScreen } from "./screens/history/HistoryScreen.tsx";
export { FollowScreen } from "./screens/pad/FollowScreen.tsx";
export { PadListScreen } from "./screens/pad/PadList.tsx";
export { PadScreen } from "./screens/pad/PadScreen.tsx";
export { PracticeScreen } from "./screens/practice/PracticeScreen.tsx";
export { ReplayScreen } from "./screens/replay/ReplayScreen.tsx";
export { NeighboursScreen } from "./screens/road/NeighboursScreen.tsx";
export { RoadScreen } from "./screens/road/RoadScreen.tsx";
export { ShelfScreen } from "./screens/shelf/ShelfScreen.tsx";
