/** What `import … from "tenbou"` gives a bot author: tiles, shanten, scoring, rules, the engine and the log readers. */
export { Refusal } from "../src-shared/i18n/refusal";

export { formatTiles, kindName, mjaiName, parseTiles, tileName, tileNamed } from "../src-shared/tiles/notation";
export { HIDDEN, type Kind, type Tile, isRed, kindOf, tileOf } from "../src-shared/tiles/tile";

export { type Hand, addTile, copyHand, handOf, removeTile, tilesOf } from "../src-shared/hand/hand";
export { type Meld, type MeldType, meldOf } from "../src-shared/hand/meld";
export { chiitoitsuShanten, kokushiShanten, shanten, standardShanten } from "../src-shared/hand/shanten";
export { ukeire, waits } from "../src-shared/hand/waits";

export { winPoints } from "../src-shared/scoring/points";
export { type Score, type ScoredYaku, scoreWin } from "../src-shared/scoring/score";
export type { ScoringRules, Win } from "../src-shared/scoring/win";
export type { YakuId } from "../src-shared/scoring/yaku";
export { type StatedWin, statedWin } from "../src-shared/table/stated-win";

export { PRESETS, type PresetName } from "../src-shared/rules/presets";
export { resolveRules } from "../src-shared/rules/resolve";
export type { Rules } from "../src-shared/rules/schema";

export { type Action, defaultAction } from "../src-shared/table/actions";
export { apply, fold } from "../src-shared/table/apply";
export type { GameEvent, RoundStart } from "../src-shared/table/events";
export { isFuriten } from "../src-shared/table/furiten";
export { claimActions, turnActions } from "../src-shared/table/legal";
export { mask } from "../src-shared/table/mask";
export { type PlayerState, type TableState, emptyTable } from "../src-shared/table/state";

export { type Ask, Game } from "./engine/game";
export { newSeed, seededSource } from "./engine/seeded-source";
export type { TileSource } from "./engine/tile-source";

export { type Verdict, verify } from "./engine/verify";
export type { GameLog } from "./engine/game-log";
export { type Decision, decisionsOf } from "./engine/log-driver";
export { readLog, readLogFile } from "./replays/formats/read";
