/** Tenhou's own XML logs. Tiles are ids from 0 to 135, and scores are in hundreds. */
import { unescape as percentDecode } from "node:querystring";
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import type { TextParams } from "../../../src-shared/i18n/translate";
import type { ScoredYaku } from "../../../src-shared/scoring/score";
import { YAKUMAN_HAN } from "../../../src-shared/scoring/yaku";
import type { Ryukyoku } from "../../../src-shared/table/events";
import { tileOfId } from "../../../src-shared/tiles/notation";
import { type Tile, sortTiles } from "../../../src-shared/tiles/tile";
import type { LoggedDraw, LoggedFinal, LoggedRound, LoggedWin } from "../../engine/game-log";
import { startPointsOf } from "./likely-rules";
import { decodeMeld } from "./mjlog-meld";
import { EARLY_SHUFFLE, type Header, hasRedFives, hasStandardUma, isCustom, playersOf, rulesOf } from "./mjlog-rules";
import { type Tag, eachTag } from "./mjlog-tag";
import { type Reading, addRound } from "./reading";
import { TENHOU_YAKU } from "./tenhou-yaku";

const TILE_IDS = 136;
const DRAW_OR_DISCARD = /^[TUVWDEFG]\d+$/;
const DRAW_REASONS = new Map<string | undefined, Ryukyoku["reason"]>([
  [undefined, "exhaustive_draw"],
  ["nm", "nagashimangan"],
  ["yao9", "kyushu_kyuhai"],
  ["kaze4", "sufuurenta"],
  ["reach4", "suucha_riichi"],
  ["kan4", "suukansansen"],
  ["ron3", "sanchaho"],
]);

function yakuOf(tag: Tag): ScoredYaku[] {
  const id = (name: string, nth: number): ScoredYaku["id"] => TENHOU_YAKU[tag.index(name, TENHOU_YAKU.length, nth)];
  if (tag.has("yakuman")) return tag.numbers("yakuman").map((_, nth) => ({ id: id("yakuman", nth), han: YAKUMAN_HAN }));
  return tag
    .numbers("yaku", 2)
    .flatMap((han, nth) =>
      nth % 2 === 1 && han > 0 ? [{ id: id("yaku", nth - 1), han: tag.index("yaku", 100, nth) }] : [],
    );
}

class MjlogReader {
  private readonly header: Header = { type: 0x09, lobby: 0, early: true };
  private names: string[] = [];
  private readonly rounds: LoggedRound[] = [];
  private final: LoggedFinal | null = null;
  private drawnId = -1;

  reading(): Reading {
    const start = this.rounds.at(0)?.start;
    if (!start) throw new Refusal("log.noRounds");
    const names = this.bySeat((seat) => this.names[seat] ?? "");
    const { header, rounds, final } = this;
    const log = { ...rulesOf(header, startPointsOf(start)), names, rounds, final, mayHaveGaps: false, notes: [] };
    return { format: "mjlog", log, rulesKnown: !isCustom(header), playedAt: null };
  }

  read(tag: Tag): void {
    const { name } = tag;
    if (DRAW_OR_DISCARD.test(name)) this.drawOrDiscard("TUVWDEFG".indexOf(name[0]), Number(name.slice(1)));
    switch (name) {
      case "SHUFFLE":
        this.header.early = tag.text("seed")?.startsWith(EARLY_SHUFFLE) ?? false;
        break;
      case "GO":
        if (this.rounds.length > 0) throw new Refusal("log.afterDeal");
        this.header.type = tag.index("type", 0x10000);
        this.header.lobby = tag.numbers("lobby").at(0) ?? 0;
        break;
      case "UN":
        // Any later one is a player who reconnects.
        if (this.names.length === 0) this.names = [0, 1, 2, 3].map((seat) => percentDecode(tag.text(`n${seat}`) ?? ""));
        break;
      case "INIT":
        addRound(this.rounds, this.deal(tag));
        break;
      case "N":
        this.round.moves.push(decodeMeld(this.seat(tag, "who"), tag.index("m", 0x10000), (id) => this.tile(id, "m")));
        this.drawnId = -1;
        break;
      case "REACH":
        if (tag.text("step") === "1") this.round.moves.push({ type: "reach", actor: this.seat(tag, "who") });
        break;
      case "DORA": {
        const indicator = this.tile(tag.index("hai", TILE_IDS), "hai");
        this.round.indicators.push(indicator);
        this.round.moves.push({ type: "dora", indicator });
        break;
      }
      case "AGARI":
      case "RYUUKYOKU":
        this.round.results.push(tag.name === "AGARI" ? this.win(tag) : this.draw(tag));
        if (tag.has("owari")) this.final = this.standings(tag);
        break;
    }
  }

  private get round(): LoggedRound {
    const round = this.rounds.at(-1);
    if (!round) throw new Refusal("log.beforeDeal");
    return round;
  }

  private bySeat<T>(value: (seat: number) => T): T[] {
    return Array.from({ length: playersOf(this.header) }, (_, seat) => value(seat));
  }

  private seat(tag: Tag, name: string): number {
    return tag.index(name, playersOf(this.header));
  }

  private tile(id: number, name: string): Tile {
    if (!Number.isInteger(id) || id < 0 || id >= TILE_IDS) throw new Refusal("log.badAttribute", { name });
    return tileOfId(id, hasRedFives(this.header));
  }

  private tiles(tag: Tag, name: string): Tile[] {
    return tag.numbers(name).map((id) => this.tile(id, name));
  }

  /** Reads a score for each seat from a list that has `stride` numbers a seat. */
  private scores(tag: Tag, name: string, stride: number, offset = 0): number[] {
    const numbers = tag.numbers(name, playersOf(this.header) * stride);
    const scores = this.bySeat((seat) => Math.round(numbers[seat * stride + offset] * 100));
    if (!scores.every(Number.isSafeInteger)) throw new Refusal("log.badAttribute", { name });
    return scores;
  }

  private drawOrDiscard(letter: number, id: number): void {
    const [actor, pai] = [letter % 4, this.tile(id, "tile")];
    if (actor >= playersOf(this.header)) throw new Refusal("log.badAttribute", { name: "who" });
    this.round.moves.push(
      letter < 4 ? { type: "tsumo", actor, pai } : { type: "dahai", actor, pai, tsumogiri: id === this.drawnId },
    );
    this.drawnId = letter < 4 ? id : -1;
  }

  private deal(tag: Tag): LoggedRound {
    const [round, honba, sticks] = [tag.index("seed", 16), tag.index("seed", 1000, 1), tag.index("seed", 1000, 2)];
    return {
      start: { wind: round >> 2, dealer: this.seat(tag, "oya"), honba, sticks, scores: this.scores(tag, "ten", 1) },
      hands: this.bySeat((seat) => this.tiles(tag, `hai${seat}`)),
      indicators: [this.tile(tag.index("seed", TILE_IDS, 5), "seed")],
      ura: [],
      moves: [],
      results: [],
    };
  }

  private win(tag: Tag): LoggedWin {
    const machi = tag.index("machi", TILE_IDS);
    const [fu, points] = [tag.index("ten", 1000), tag.index("ten", Number.MAX_SAFE_INTEGER, 1)];
    if (tag.has("doraHaiUra")) this.round.ura = this.tiles(tag, "doraHaiUra");
    return {
      type: "hora",
      actor: this.seat(tag, "who"),
      target: this.seat(tag, "fromWho"),
      deltas: this.scores(tag, "sc", 2, 1),
      pai: this.tile(machi, "machi"),
      hand: sortTiles(tag.numbers("hai").flatMap((id) => (id === machi ? [] : [this.tile(id, "hai")]))),
      yaku: yakuOf(tag),
      fu,
      points,
      pao: tag.has("paoWho") ? this.seat(tag, "paoWho") : null,
    };
  }

  private draw(tag: Tag): LoggedDraw {
    const reason = DRAW_REASONS.get(tag.text("type"));
    if (!reason) throw new Refusal("log.badAttribute", { name: "type" });
    const wallRanOut = reason === "exhaustive_draw" || reason === "nagashimangan";
    const tenpai = wallRanOut ? this.bySeat((seat) => tag.has(`hai${seat}`)) : undefined;
    return { type: "ryukyoku", reason, tenpai, deltas: this.scores(tag, "sc", 2, 1) };
  }

  private standings(tag: Tag): LoggedFinal {
    const numbers = tag.numbers("owari", playersOf(this.header) * 2);
    const results = this.bySeat((seat) => numbers[seat * 2 + 1]);
    return { scores: this.scores(tag, "owari", 2), results, umaKnown: hasStandardUma(this.header) };
  }
}

export function readMjlog(xml: string): Reading {
  const reader = new MjlogReader();
  eachTag(xml, (tag, number) => {
    const place = (): TextParams => ({ place: number, tag: tag.name.slice(0, 20) });
    refusedAt("log.badTag", place, () => reader.read(tag));
  });
  return reader.reading();
}
