import { aiService } from "./ai-service";
import { arena } from "./arena";
import { bots } from "./bots";
import { chat } from "./chat";
import { cli } from "./cli";
import { game } from "./game";
import { guide } from "./guide";
import { host } from "./host";
import { illegal } from "./illegal";
import { hand, impossibleRules, log } from "./input";
import { lab } from "./lab";
import { lan } from "./lan";
import { limits } from "./limits";
import { llm } from "./llm";
import { night } from "./night";
import { replays } from "./replays";
import { review } from "./review";
import { rules } from "./rules";
import { shell } from "./shell";
import { strategy } from "./strategy";
import { table } from "./table";
import { ui } from "./ui";
import { yaku } from "./yaku";

export const ja = {
  aiService,
  arena,
  bots,
  chat,
  cli,
  game,
  guide,
  hand,
  host,
  illegal,
  impossibleRules,
  lab,
  lan,
  limits,
  llm,
  log,
  night,
  replays,
  review,
  rules,
  shell,
  table,
  strategy,
  ui,
  yaku,
} as const;
