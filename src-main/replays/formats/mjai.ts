/** MJAI logs: Mortal's, gimite's, RiichiLab's frames, mjai.app's batches and Mahjong Soul conversions. */
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import { type TextParams, translate } from "../../../src-shared/i18n/translate";
import { PRESETS } from "../../../src-shared/rules/presets";
import type { Rules } from "../../../src-shared/rules/schema";
import { HAND_SIZE } from "../../../src-shared/rules/wall";
import { EAST, isWind, kindOf } from "../../../src-shared/tiles/tile";
import { type LoggedFinal, type LoggedResult, type LoggedRound, isMove } from "../../engine/game-log";
import { type JsonValue, cutOffNotes, isObject } from "./json-values";
import { firstGuess } from "./likely-rules";
import { Fields } from "./mjai-fields";
import { drawOf, moveOf, winOf } from "./mjai-round";
import { type Reading, STICK, addRound, isoDate, statedRules } from "./reading";

export const EAST_ONLY_FIRST_KYOKU = 4;

/** An empty fourth seat has no tiles, or hidden ones and no points. */
function playersAt({ tehais, scores, oya, bakaze, kyoku, honba }: Record<string, unknown>, earlier = 0): number {
  if (!Array.isArray(tehais) || tehais.length < 3 || tehais.length > 4)
    throw new Refusal("log.badField", { name: "tehais" });
  if (earlier > 0) return earlier;
  const fourth: unknown[] = Array.isArray(tehais[3]) ? tehais[3] : [];
  const points: unknown[] = Array.isArray(scores) ? scores : [];
  const total = points.reduce((sum: number, score) => sum + Number(score), 0);
  const isOpening = bakaze === "E" && kyoku === 1 && !honba;
  const unseated = points[3] === 0 && oya !== 3 && (isOpening || total > 4 * PRESETS.tenhou.start_points);
  return fourth.length === 0 || (unseated && fourth.every((tile) => tile === "?")) ? 3 : 4;
}

class MjaiGame {
  readonly rounds: LoggedRound[] = [];
  readonly notes: string[] = [];
  final: LoggedFinal | null = null;
  private players = 0;
  /** Followed from event to event, for the dialect whose deals do not repeat them. */
  private scores: number[] = [];
  private sticks = 0;
  private riichiSeats: number[] = [];

  constructor(private readonly header: Record<string, unknown>) {}

  read(type: string, json: Record<string, unknown>): void {
    if (type === "start_kyoku") this.players = playersAt(json, this.players);
    const event = new Fields(json, this.players);
    const round = this.rounds.at(-1);
    if (type === "start_kyoku") addRound(this.rounds, this.deal(event));
    else if (round) this.play(type, event, round);
    else if ("actor" in json && this.notes.length === 0) this.notes.push(translate("log.joinsLate"));
  }

  private deal(event: Fields): LoggedRound {
    const wind = kindOf(event.tile("bakaze"));
    if (!isWind(wind)) throw new Refusal("log.badField", { name: "bakaze" });
    const [dealer, hands] = [event.seat("oya"), event.hands("tehais")];
    const { start_points } = PRESETS[this.players === 3 ? "tenhou-3p" : "tenhou"];
    this.scores = event.optional("scores", event.scores) ?? hands.map((_, seat) => this.scores[seat] ?? start_points);
    this.sticks = event.optional("kyotaku", (name) => event.count(name, 10_000)) ?? this.sticks;
    this.riichiSeats = [];
    const honba = event.count("honba", 10_000);
    return {
      start: { wind: wind - EAST, dealer, honba, sticks: this.sticks, scores: this.scores },
      hands: hands.with(dealer, hands[dealer].slice(0, HAND_SIZE)),
      indicators: [event.tile("dora_marker")],
      ura: [],
      // Mahjong Soul deals the dealer's first draw with the rest.
      moves: hands[dealer].slice(HAND_SIZE).map((pai) => ({ type: "tsumo", actor: dealer, pai })),
      results: [],
    };
  }

  private play(type: string, event: Fields, round: LoggedRound): void {
    const move = moveOf(type, event);
    if (move) {
      if (round.results.length > 0) throw new Refusal("log.afterResult");
      // One Mahjong Soul converter names the caller as its own target.
      if ("target" in move && move.target === move.actor)
        move.target = round.moves.findLast(isMove)?.actor ?? move.target;
      round.moves.push(move);
      if (move.type === "dora") round.indicators.push(move.indicator);
    } else if (type === "reach_accepted") {
      const actor = event.seat("actor");
      this.riichiSeats.push(actor);
      this.sticks++;
      this.scores = event.optional("scores", event.scores) ?? this.scores.with(actor, this.scores[actor] - STICK);
    } else if (type === "hora") {
      const ura = event.optional("ura_markers", event.tiles) ?? event.optional("uradora_markers", event.tiles);
      if (ura?.length) round.ura = ura;
      this.sticks = 0;
      this.settle(round, winOf(event), event);
    } else if (type === "ryukyoku") this.settle(round, drawOf(event, this.players), event);
    else if (type === "end_game") this.final = { scores: event.optional("scores", event.scores) };
  }

  private settle(round: LoggedRound, result: LoggedResult, event: Fields): void {
    const after = event.optional("scores", event.scores);
    result.deltas ??= after?.map((score, seat) => score - this.scores[seat]);
    // RiichiEnv repeats the riichi payments in the deltas of some draws.
    const total = result.deltas?.reduce((sum, delta) => sum + delta, 0);
    if (result.type === "ryukyoku" && total === -STICK * this.riichiSeats.length)
      result.deltas = result.deltas?.map((delta, seat) => delta + (this.riichiSeats.includes(seat) ? STICK : 0));
    this.scores = after ?? this.scores.map((score, seat) => score + (result.deltas?.[seat] ?? 0));
    round.results.push(result);
  }

  private hints(): Partial<Rules> {
    const { kyoku_first, aka_flag, majsoul } = this.header;
    const eastOnly = kyoku_first === EAST_ONLY_FIRST_KYOKU || (isObject(majsoul) && majsoul.game_length === "east");
    return { length: eastOnly ? "east" : "south", ...(aka_flag === false && { red_fives: [0, 0, 0] }) };
  }

  reading(): Reading {
    const { header, rounds, final, notes } = this;
    const { majsoul } = header;
    const stated = statedRules(header.tenbou, this.players);
    const choice = stated ?? firstGuess(majsoul ? "majsoul" : "tenhou", rounds, this.hints());
    const given: unknown[] = Array.isArray(header.names) ? header.names : [];
    const names = rounds[0].hands.map((_, seat) => (typeof given[seat] === "string" ? given[seat] : "") as string);
    const playedAt = isObject(majsoul) ? isoDate(Number(majsoul.start_time) * 1000) : null;
    const log = { ...choice, names, rounds, final, mayHaveGaps: true, notes };
    return { format: "mjai", log, rulesKnown: stated !== null, playedAt };
  }
}

export const isMjai = (json: unknown): boolean => isObject(json) && typeof json.type === "string";

/** Events of other types, such as requests and acknowledgements, are passed over. */
export function readMjai(values: Iterable<JsonValue>): Reading[] {
  const games = [new MjaiGame({})];
  const read = (json: unknown): void => {
    if (!isObject(json) || typeof json.type !== "string") throw new Refusal("log.badField", { name: "type" });
    const { type } = json;
    if (type === "start_game" && games[games.length - 1].rounds.length === 0) games.pop();
    if (type === "start_game") games.push(new MjaiGame(json));
    else
      refusedAt(
        "log.inEvent",
        () => ({ type }),
        () => games[games.length - 1].read(type, json),
      );
  };
  for (const value of values) {
    const { json, line, cutOffAt } = value;
    const place = (): TextParams => ({ line });
    const events = Array.isArray(json) ? json : cutOffAt === null ? [json] : [];
    for (const event of events) refusedAt("log.onLine", place, () => read(event));
    games[games.length - 1].notes.push(...cutOffNotes(value));
  }
  return games.filter(({ rounds }) => rounds.length > 0).map((game) => game.reading());
}
