/** The worker of the strength benchmark: the arena's, with one more player. */
import { type Entrant, entrantNamed } from "../../src-main/arena/entrants";
import { type GameJob, playGame } from "../../src-main/arena/play";
import type { GameRecord } from "../../src-main/arena/record";
import { memoiseMajiang } from "./majiang-memo";
import { MajiangSeat } from "./majiang-seat";

memoiseMajiang();

const withMajiang = (name: string): Entrant => (name === "majiang-ai" ? () => new MajiangSeat() : entrantNamed(name));

export default (job: GameJob): Promise<GameRecord> => playGame(job, withMajiang);
