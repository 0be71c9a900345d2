import { programsStopped } from "../bots/lines/program-line";
import { entrantNamed } from "./entrants";
import { type GameJob, playGame } from "./play";
import type { GameRecord } from "./record";

export default (job: GameJob): Promise<GameRecord> => playGame(job, entrantNamed).finally(programsStopped);
