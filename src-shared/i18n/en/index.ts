import { arena } from "./arena";
import { cli } from "./cli";
import { game } from "./game";
import { guide } from "./guide";
import { host } from "./host";
import { illegal } from "./illegal";
import { hand, impossibleRules, log } from "./input";
import { rules } from "./rules";
import { shell } from "./shell";
import { strategy } from "./strategy";
import { table } from "./table";
import { ui } from "./ui";
import { yaku } from "./yaku";

export const en = {
  arena,
  cli,
  game,
  guide,
  hand,
  host,
  illegal,
  impossibleRules,
  log,
  rules,
  shell,
  table,
  strategy,
  ui,
  yaku,
} as const;
