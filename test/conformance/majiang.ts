/** Plays generated games on our engine and on majiang-core in lockstep, under several rule sets. */
import Majiang from "@kobalab/majiang-core";
import { type Ask, Game } from "../../src-main/engine/game";
import { shuffledTiles } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { type Action, REACH } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import { seatWind } from "../../src-shared/table/state";
import { majiangMeld, majiangTile } from "../bench/majiang-notation";
import { MajiangTable, PASS, RIICHI } from "../bench/majiang-table";
import { ourWall, theirWall } from "../bench/majiang-wall";
import { type Policy, dice, eager } from "../kit/play";
import { Mismatch, type Tally, expectSame } from "./tally";

const GAMES_A_RULE_SET = 60;

/** Tenhou's rules, but for the parts of pao that majiang-core cannot be told to play Tenhou's way. */
const BASE: Rules = { ...PRESETS.tenhou, pao_covers: "own_yakuman", pao_ron_honba: "discarder" };
const THEIR_BASE = { ダブル役満あり: false, 延長戦方式: 2 };

const RULE_SETS: Record<string, [Partial<Rules>, Majiang.Rule]> = {
  online: [{}, {}],
  tournament: [
    {
      head_bump: true,
      kiriage: true,
      double_wind_fu: 2,
      kazoe_yakuman: false,
      nagashi_mangan: false,
      extension: false,
      agari_yame: false,
      tenpai_yame: false,
      instant_dora_daiminkan: true,
      instant_dora_kakan: true,
      riichi_ankan: "same_shape",
      red_fives: [0, 0, 0],
    },
    {
      最大同時和了数: 1,
      切り上げ満貫あり: true,
      連風牌は2符: true,
      数え役満あり: false,
      流し満貫あり: false,
      延長戦方式: 0,
      オーラス止めあり: false,
      カンドラ後乗せ: false,
      リーチ後暗槓許可レベル: 1,
      赤牌: { m: 0, p: 0, s: 0 },
    },
  ],
  house: [
    {
      length: "east",
      kuitan: false,
      ban_kuikae: false,
      ban_suji_kuikae: false,
      abort_triple_ron: false,
      double_yakuman: true,
      dealer_repeats_on_draw: "never",
      kan_ura_dora: false,
      riichi_min_tiles: 0,
      red_fives: [1, 2, 1],
    },
    {
      場数: 1,
      クイタンあり: false,
      喰い替え許可レベル: 2,
      最大同時和了数: 3,
      ダブル役満あり: true,
      連荘方式: 1,
      カン裏あり: false,
      ツモ番なしリーチあり: true,
      赤牌: { m: 1, p: 2, s: 1 },
    },
  ],
};

/** Its melds list a red five in any place. */
const replyLine = (reply: Majiang.Reply): string =>
  Object.entries(reply)
    .map(([kind, text]) => kind + [...text].sort().join(""))
    .join();

class Lockstep extends MajiangTable {
  readonly ours: Game;
  decisions = 0;
  private rounds = 0;
  private readonly policy: Policy;

  constructor(
    private readonly seed: string,
    private readonly rules: Rules,
    private readonly rule: Majiang.Rule,
  ) {
    super(rule);
    this.ours = new Game(rules, (round, dealer) => ourWall(shuffledTiles(seed, round, rules), dealer));
    this.policy = eager(dice(seed));
  }

  override qipai(): void {
    expectSame("after a round, the game", this.ours.status, "between_rounds");
    this.ours.deal();
    super.qipai(theirWall(shuffledTiles(this.seed, this.rounds++, this.rules), this.rule));
  }

  protected choose(legal: Majiang.Reply[][]): Majiang.Reply[] {
    const { asks, table } = this.ours;
    // After the fourth kan it accepts calls and then ignores them, where we do not offer them.
    const aborting =
      this._status === "dapai" && this._n_gang.reduce((sum, kans) => sum + kans) === 4 && !this._n_gang.includes(4);
    const offered = legal.map((replies) => replies.filter(({ fulou }) => !(fulou && aborting)));
    if (offered.flat().every((reply) => reply === PASS)) return legal.map(() => PASS);
    const askOf = (wind: number): Ask | undefined => asks.find(({ seat }) => seatWind(table, seat) === wind);
    const chosen = offered.map((replies, wind) => {
      const ask = askOf(wind);
      this.expectActions(ask, replies.length === 1 && replies[0] === PASS ? [] : replies);
      const action = ask && this.policy(ask, this.ours);
      return { ask, action, reply: ask && action ? this.replyFor(action, ask.seat) : PASS };
    });
    return chosen.map(({ ask, action, reply }, wind) => {
      if (ask && action) this.ours.act(ask.seat, action);
      return action === REACH
        ? this.riichiDiscard()
        : legal[wind].find((one) => replyLine(one) === replyLine(reply)) ?? PASS;
    });
  }

  private expectActions(ask: Ask | undefined, replies: Majiang.Reply[]): void {
    const ours = ask?.actions.map((action) => replyLine(this.replyFor(action, ask.seat))) ?? [];
    // Beside a red five, it offers a drawn plain five as a discard from the hand too.
    const asSet = (lines: string[]): string[] => [...new Set(lines.map((line) => line.replace("5_", "5")))].sort();
    expectSame(`the actions in round ${this.rounds}`, asSet(ours), asSet(replies.map(replyLine)));
    if (ask) this.decisions++;
  }

  private riichiDiscard(): Majiang.Reply {
    const [ask] = this.ours.asks;
    this.expectActions(
      ask,
      (this.allow_lizhi() || []).map((dapai) => ({ dapai })),
    );
    const action = this.policy(ask, this.ours);
    const { dapai } = this.replyFor(action, ask.seat);
    this.ours.act(ask.seat, action);
    return { dapai: `${dapai}*` };
  }

  private replyFor(action: Action, seat: number): Majiang.Reply {
    const { offer, players } = this.ours.table;
    const turnsTo = (other: number): number => (other + 4 - seat) % 4;
    switch (action.type) {
      case "dahai":
        return { dapai: majiangTile(action.pai) + (action.tsumogiri ? "_" : "") };
      case "chi":
      case "pon":
      case "daiminkan":
        return { fulou: majiangMeld(action, turnsTo(offer?.actor ?? seat)) };
      case "ankan":
        return { gang: majiangMeld(action, 0) };
      case "kakan": {
        const pon = players[seat].melds.find(({ type, tiles }) => type === "pon" && tiles.includes(action.consumed[0]));
        return { gang: majiangMeld(action, turnsTo(pon?.from ?? seat)) };
      }
      case "hora":
        return { hule: "-" };
      case "ryukyoku":
        return { daopai: "-" };
      default:
        return action === REACH ? RIICHI : PASS;
    }
  }
}

function ourOutline(event: GameEvent): unknown[] {
  if (event.type === "start_kyoku") return [[event.wind, event.dealer, event.honba, event.sticks]];
  if (event.type === "ryukyoku") return [event.deltas];
  if (event.type !== "hora") return [];
  return [event.score.yakuman > 0 ? [event.deltas] : [event.deltas, event.score.han, event.score.fu]];
}

function theirOutline(round: Majiang.Message[]): unknown[] {
  const bySeat = (byWind: number[]): number[] =>
    byWind.map((_, seat) => byWind[(seat + 4 - (round[0].qipai?.jushu ?? 0)) % 4]);
  return round.flatMap(({ qipai, hule, pingju }): unknown[] => {
    if (qipai) return [[qipai.zhuangfeng, qipai.jushu, qipai.changbang, qipai.lizhibang]];
    if (hule) return [hule.fanshu ? [bySeat(hule.fenpei), hule.fanshu, hule.fu] : [bySeat(hule.fenpei)]];
    return pingju ? [bySeat(pingju.fenpei)] : [];
  });
}

function compare(seed: string, rules: Rules, rule: Majiang.Rule): number {
  const { ours, decisions, _paipu: theirs } = new Lockstep(seed, rules, rule).do_sync();
  const [left, right] = [ours.events.flatMap(ourOutline), theirs.log.flatMap(theirOutline)];
  for (const [nth, line] of right.entries()) expectSame(`deal or result ${nth}`, left[nth], line);
  const { scores, ranks, results } = ours.table.final ?? {};
  expectSame("the standings", [scores, ranks, results], [theirs.defen, theirs.rank, theirs.point.map(Number)]);
  return decisions;
}

export function run(): Tally[] {
  return Object.entries(RULE_SETS).map(([name, [ours, theirs]]) => {
    const tally: Tally = {
      source: `majiang-core/${name}`,
      checked: 0,
      unit: `decisions in ${GAMES_A_RULE_SET} games`,
      failures: [],
      notes: [],
    };
    for (let nth = 0; nth < GAMES_A_RULE_SET; nth++) {
      try {
        tally.checked += compare(`${name} ${nth}`, { ...BASE, ...ours }, Majiang.rule({ ...THEIR_BASE, ...theirs }));
      } catch (error) {
        if (!(error instanceof Mismatch)) throw error;
        tally.failures.push(`game ${nth}: ${error.message}`);
      }
    }
    return tally;
  });
}
