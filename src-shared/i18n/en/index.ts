import { arena } from "./arena";
import { bots } from "./bots";
import { cli } from "./cli";
import { game } from "./game";
import { guide } from "./guide";
import { host } from "./host";
import { illegal } from "./illegal";
import { hand, impossibleRules, log } from "./input";
import { limits } from "./limits";
import { replays } from "./replays";
import { review } from "./review";
import { rules } from "./rules";
import { shell } from "./shell";
import { strategy } from "./strategy";
import { table } from "./table";
import { ui } from "./ui";
import { yaku } from "./yaku";

export const en = {
  arena,
  bots,
  cli,
  game,
  guide,
  hand,
  host,
  illegal,
  impossibleRules,
  limits,
  log,
  replays,
  review,
  rules,
  shell,
  table,
  strategy,
  ui,
  yaku,
} as const;
