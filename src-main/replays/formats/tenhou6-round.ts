/** One round of a tenhou.net/6 log: an array of 17 items. */
import { z } from "zod";
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import { roundName } from "../../../src-shared/i18n/round-name";
import { type TextParams, translate } from "../../../src-shared/i18n/translate";
import type { ScoredYaku } from "../../../src-shared/scoring/score";
import { YAKUMAN_HAN } from "../../../src-shared/scoring/yaku";
import { DRAW_REASONS } from "../../../src-shared/table/events";
import type { Tile } from "../../../src-shared/tiles/tile";
import type { LoggedResult, LoggedRound, LoggedWin } from "../../engine/game-log";
import { yakuNamed } from "./tenhou-yaku";
import {
  ALL_TENPAI,
  BLANK,
  DRAW_NAMES,
  NONE_TENPAI,
  TILE_BY_CODE,
  TSUMOGIRI,
  UNFINISHED,
  WIN,
  parseMeld,
} from "./tenhou6-notation";
import { type Give, type Take, inTurnOrder } from "./tenhou6-turns";

const count = z.number().int().min(0).max(10_000);
const scores = z.number().int().safe().array().min(3).max(4);
/** The entries are checked as they are decoded, which names the seat and the entry. */
const list = z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= 136, "Expected a list of tiles");
const winDetail = list.pipe(z.tuple([count, count, count]).rest(z.string()));
const head = z.tuple([z.tuple([count.max(15), count, count]), scores]).rest(list);
export const roundSchema = list.refine(({ length }) => length >= 16, "Expected 17 items").pipe(head);

type RoundItems = z.output<typeof roundSchema>;

const listAt = (items: RoundItems, index: number): unknown[] => (items[index] ?? []) as unknown[];

const badEntry = (seat: number, entry: unknown): Refusal =>
  new Refusal("log.badEntry", { seat, entry: JSON.stringify(entry).replaceAll('"', "").slice(0, 20) });

function tileOfCode(code: unknown): Tile {
  const tile = TILE_BY_CODE.get(code as number);
  if (tile === undefined) throw new Refusal("log.notATile", { entry: JSON.stringify(code).slice(0, 20) });
  return tile;
}

function takeOf(entry: unknown, actor: number, players: number): Take {
  if (typeof entry !== "string") return { type: "tsumo", actor, pai: tileOfCode(entry) };
  const call = parseMeld(entry, actor);
  if (!call || !("target" in call) || call.target >= players) throw badEntry(actor, entry);
  return call;
}

function giveOf(entry: unknown, actor: number): Give {
  const riichi = typeof entry === "string" && /^r\d\d$/.test(entry);
  if (typeof entry !== "string" || riichi) {
    const code = riichi ? Number(entry.slice(1)) : entry;
    return { type: "dahai", pai: code === TSUMOGIRI ? null : tileOfCode(code), riichi };
  }
  const move = parseMeld(entry, actor);
  if (!move || "target" in move) throw badEntry(actor, entry);
  return move;
}

/** Such as `30符2飜500-1000点`, `満貫8000点`, or `跳満6000点∀` when everyone pays the dealer. */
function worthOf(text: string, players: number): Pick<LoggedWin, "fu" | "han" | "points"> {
  const [, fu, han, each, dealer, all] =
    /^(?:(\d{1,3})符(\d{1,3})飜|\D{0,9})(\d{1,15})(?:-(\d{1,15}))?点(∀)?$/.exec(text) ?? [];
  if (!each) return {};
  const points = dealer ? Number(dealer) + Number(each) * (players - 2) : Number(each) * (all ? players - 1 : 1);
  return fu ? { fu: Number(fu), han: Number(han), points } : { points };
}

function yakuOf(texts: readonly string[], notes: string[]): ScoredYaku[] | undefined {
  const yaku: ScoredYaku[] = [];
  for (const text of texts) {
    const [, name = text, han] = /^([^(]*)\((?:(\d{1,3})飜|[^)]*役満)\)$/.exec(text) ?? [];
    const id = name === text ? undefined : yakuNamed(name);
    if (!id) {
      notes.push(translate("log.unknownYaku", { name: name.slice(0, 40) }));
      return undefined;
    }
    if (han !== "0") yaku.push({ id, han: han ? Number(han) : YAKUMAN_HAN });
  }
  return yaku.length > 0 ? yaku : undefined;
}

function winOf(changes: unknown, detail: unknown, players: number, notes: string[]): LoggedWin {
  const deltas = scores.safeParse(changes).data?.slice(0, players);
  const [actor = players, target = players, liable = players, value = "", ...yaku] =
    winDetail.safeParse(detail).data ?? [];
  if (deltas?.length !== players || Math.max(actor, target, liable) >= players)
    throw new Refusal("log.badResult", { name: WIN });
  if (value === "" && deltas[actor] <= 0) {
    notes.push(translate("log.bareWin"));
    const winner = deltas.indexOf(Math.max(...deltas));
    const payers = deltas.flatMap((delta, payer) => (delta < 0 ? [payer] : []));
    return { type: "hora", actor: winner, target: payers.length === 1 ? payers[0] : winner, deltas };
  }
  const pao = liable === actor ? null : liable;
  return { type: "hora", actor, target, deltas, pao, yaku: yakuOf(yaku, notes), ...worthOf(value, players) };
}

function resultsOf([name = UNFINISHED, ...rest]: unknown[], players: number, notes: string[]): LoggedResult[] {
  if (name === UNFINISHED) return [];
  if (name === WIN && rest.length > 0)
    return rest.flatMap((changes, nth) => (nth % 2 === 0 ? [winOf(changes, rest[nth + 1], players, notes)] : []));
  const alike = name === ALL_TENPAI || name === NONE_TENPAI;
  const reason = alike ? "exhaustive_draw" : DRAW_REASONS.find((one) => DRAW_NAMES[one] === name);
  const deltas = scores.safeParse(rest[0] ?? [0, 0, 0, 0]).data?.slice(0, players);
  if (!reason || deltas?.length !== players)
    throw new Refusal("log.badResult", { name: typeof name === "string" ? name.slice(0, 20) : "" });
  return [{ type: "ryukyoku", reason, deltas, tenpai: alike ? deltas.map(() => name === ALL_TENPAI) : undefined }];
}

/** What there is to say about the round is added to `notes`. */
export function roundOf(items: RoundItems, notes: string[]): LoggedRound {
  const [[number, honba, sticks], points] = items;
  const players = listAt(items, 13).length === 0 ? 3 : 4;
  const start = { wind: number >> 2, dealer: number % 4, honba, sticks, scores: points.slice(0, players) };
  const place = (): TextParams => ({ round: roundName(start) });
  return refusedAt("log.inRound", place, () => {
    if (start.dealer >= players || points.length < players) throw new Refusal("log.playersChange");
    const remarks: string[] = [];
    const results = resultsOf(listAt(items, 16), players, remarks);
    notes.push(...remarks.map((reason) => translate("log.inRound", { ...place(), reason })));
    const seats = start.scores.map((_, seat) => ({
      hand: listAt(items, 4 + 3 * seat).map(tileOfCode),
      takes: listAt(items, 5 + 3 * seat).map((entry) => takeOf(entry, seat, players)),
      gives: listAt(items, 6 + 3 * seat)
        .filter((entry) => entry !== BLANK)
        .map((entry) => giveOf(entry, seat)),
    }));
    const moves = inTurnOrder(seats, start.dealer, results[0]?.type === "hora" ? results[0].target : undefined);
    const [indicators, ura] = [2, 3].map((index) => listAt(items, index).map(tileOfCode));
    if (indicators.length === 0) throw new Refusal("log.noIndicator");
    return { start, hands: seats.map(({ hand }) => hand), indicators, ura, moves, results };
  });
}
