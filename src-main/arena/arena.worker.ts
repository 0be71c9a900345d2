import { programsStopped } from "../bots/lines/program-line";
import { type Refused, asData } from "../workers/outcome";
import { entrantNamed } from "./entrants";
import { type GameJob, playGame } from "./play";
import type { GameRecord } from "./record";

export default (job: GameJob): Promise<GameRecord | Refused> =>
  playGame(job, entrantNamed).catch(asData).finally(programsStopped);
