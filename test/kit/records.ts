/** Stored games and their files, from games that the engine plays. */
import type { Game } from "../../src-main/engine/game";
import type { Verdict } from "../../src-main/engine/verify";
import { playbackOf } from "../../src-main/replays/formats/likely-rules";
import { readGames } from "../../src-main/replays/formats/read";
import { readRecords } from "../../src-main/replays/formats/record";
import { writeRecord } from "../../src-main/replays/formats/write";
import type { LogFormat } from "../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { PresetName } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { writeMjlog } from "./mjlog";
import { playGame } from "./play";

const NAMES = ["<b>P80</b>", 'P%412 & "co"', "雀士", "$t(log.nobody) {{round}}"];

export function recordOf({ rules, events }: Game, preset: PresetName, seed: string | null = null): GameRecord {
  const players = NAMES.slice(0, rules.players).map((name) => ({ name, is_ai: false }));
  return { preset, rules, players, finished_at: "2024-06-01T12:00:00.000Z", seed, events, ledger: [] };
}

export function playedRecord(seed: string, preset: PresetName = "tenhou", overrides?: Partial<Rules>): GameRecord {
  return recordOf(playGame(resolveRules(preset, overrides), seed), preset, seed);
}

export const fileOf = (record: GameRecord, format: LogFormat): string =>
  format === "mjlog" ? writeMjlog(record) : writeRecord(record, format);

/** As another program would have written it: without the rules that Tenbou adds. */
export const withoutRules = (file: string): string => file.replace(/,"tenbou":\{[^{}]*\}/, "");

const bytesOf = (file: string | Uint8Array): Uint8Array => (typeof file === "string" ? Buffer.from(file) : file);

export const imported = (file: string | Uint8Array): GameRecord => readRecords(bytesOf(file))[0];
export const verified = (file: string | Uint8Array): Verdict => playbackOf(readGames(bytesOf(file))[0]).verdict;
