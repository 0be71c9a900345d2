import { type ComponentType, lazy } from "react";
import type { TextKey } from "../src-shared/i18n/translate";

export interface Screen {
  /** A wouter pattern. The screen reads its parts with `useParams`. */
  path: string;
  component: ComponentType;
  /** Its name in the navigation bar, if it has a place there. */
  label?: TextKey;
  ownerOnly?: boolean;
}

export const StartScreen = lazy(() => import("./start/start-screen"));
export const RoomScreen = lazy(() => import("./room/room-screen"));
export const GameScreen = lazy(() => import("./game/game-screen"));

/** Every screen but `/`, which shows one of the three above. Each is downloaded when it is first opened. */
export const SCREENS: readonly Screen[] = [
  { path: "/join/:code", component: lazy(() => import("./start/join-screen")) },
  { path: "/lab", component: lazy(() => import("./lab/lab-screen")), label: "ui.nav.lab", ownerOnly: true },
  { path: "/replays", component: lazy(() => import("./replays/library-screen")), label: "ui.nav.replays" },
  { path: "/replays/player", component: lazy(() => import("./replays/player-screen")) },
  { path: "/replays/:id", component: lazy(() => import("./replays/replay-screen")) },
  {
    path: "/arena",
    component: lazy(() => import("./arena/arena-screen")),
    label: "arena.screen.title",
    ownerOnly: true,
  },
  { path: "/arena/:id", component: lazy(() => import("./arena/run-screen")), ownerOnly: true },
  { path: "/arena/:id/games/:game", component: lazy(() => import("./arena/game-screen")), ownerOnly: true },
  { path: "/lab/llm", component: lazy(() => import("./llm/prompts-screen")), ownerOnly: true },
  { path: "/yaku", component: lazy(() => import("./guide/guide-screen")), label: "ui.nav.guide" },
];
