/** Single hands with known answers. */
import { join } from "node:path";
import { type Hand, handOf } from "../../src-shared/hand/hand";
import { type Meld, meldOf } from "../../src-shared/hand/meld";
import { chiitoitsuShanten, kokushiShanten, shanten, standardShanten } from "../../src-shared/hand/shanten";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { winPoints } from "../../src-shared/scoring/points";
import { scoreWin } from "../../src-shared/scoring/score";
import type { Win } from "../../src-shared/scoring/win";
import { winDeltas } from "../../src-shared/table/payments";
import { emptyTable } from "../../src-shared/table/state";
import { doraKinds } from "../../src-shared/table/win";
import { type Tile, kindOf, tileOf } from "../../src-shared/tiles/tile";
import { tileFromMajiang } from "../bench/majiang-notation";
import { linesOf, textOf } from "./data";
import { expectedLine, riichienvWins, scoreLine } from "./riichienv-wins";
import type { Tally } from "./tally";

/** Each answer is ours, then the source's. */
function tally(source: string, unit: string, answers: [unknown, unknown][]): Tally {
  const failures = answers.flatMap(([ours, theirs], nth) =>
    String(ours) === String(theirs) ? [] : `case ${nth}: we give ${ours}, the source ${theirs}`,
  );
  return { source: `vectors/${source}`, checked: answers.length, unit, failures, notes: [] };
}

const threeForms = (hand: Hand): number[] => [standardShanten(hand), kokushiShanten(hand), chiitoitsuShanten(hand)];

function shantenVectors(folder: string): Tally[] {
  const listed = ["normal", "hon", "tin", "koku"].flatMap((name) => linesOf(join(folder, `p_${name}_10000.txt.gz`)));
  const numbers = listed.map((line) => line.trim().split(/\s+/).map(Number));
  const named: { q: string[]; x: number[] }[] = [1, 2, 3, 4].flatMap((nth) =>
    JSON.parse(textOf(join(folder, `majiang_xiangting_${nth}.json.gz`))),
  );
  const counted: { counts_34: number[]; is_tenpai: boolean }[] = JSON.parse(
    textOf(join(folder, "riichienv_hands_negative.json")),
  ).cases;
  const handOfCounts = (counts: number[]): Hand =>
    handOf(counts.flatMap((copies, kind) => Array(copies).fill(tileOf(kind))));
  return [
    tally(
      "mjx shanten",
      "hands",
      numbers.map((row) => [threeForms(handOf(row.slice(0, 14).map((kind) => tileOf(kind)))), row.slice(14)]),
    ),
    tally(
      "majiang shanten",
      "hands",
      named.map(({ q, x }) => [threeForms(handOf(q.map(tileFromMajiang))), x]),
    ),
    tally(
      "riichienv tenpai",
      "hands",
      counted.map((one) => [shanten(handOfCounts(one.counts_34)) === 0, one.is_tenpai]),
    ),
  ];
}

function riichienvScoring(dataDir: string, rules: Rules): Tally {
  const answers = riichienvWins(dataDir, rules).map(({ win, expected }): [unknown, unknown] => {
    const score = scoreWin(win, rules);
    return [
      score &&
        scoreLine(
          score.han,
          score.fu,
          score.yaku.map(({ id }) => id),
        ),
      expectedLine(expected),
    ];
  });
  return tally(`riichienv scoring ${rules.players}p`, "wins", answers);
}

interface MajiangCase {
  in: {
    shoupai: string;
    rongpai: string | null;
    param: {
      zhuangfeng: number;
      menfeng: number;
      baopai: string[];
      fubaopai: string[] | null;
      jicun: { changbang: number; lizhibang: number };
      hupai: { lizhi?: number; yifa?: boolean; lingshang?: boolean; haidi?: number };
    };
  };
  out: {
    hupai: { fanshu: number | string }[];
    fu: number;
    fanshu: number;
    damanguan: number | null;
    defen: number;
    fenpei: number[];
  };
}

function majiangTiles(text: string): Tile[] {
  const groups = [...text.replace(/[-+=*]/g, "").matchAll(/([mpsz])(\d+)/g)];
  return groups.flatMap(([, suit, digits]) => [...digits].map((digit) => tileFromMajiang(suit + digit)));
}

function majiangMeld(text: string): Meld {
  const tiles = majiangTiles(text);
  if (tiles.length === 4) return meldOf(/[-+=]/.test(text) ? "daiminkan" : "ankan", tiles, 0);
  return meldOf(kindOf(tiles[0]) === kindOf(tiles[1]) ? "pon" : "chi", tiles, 0);
}

function majiangAnswer({ in: { shoupai, rongpai, param }, out }: MajiangCase): [unknown, unknown] {
  const rules = PRESETS.majsoul;
  const [concealed, ...melds] = shoupai.split(",");
  const tiles = majiangTiles(concealed + (rongpai ?? ""));
  const win: Win = {
    hand: handOf(tiles.slice(0, -1)),
    melds: melds.map(majiangMeld),
    tile: tiles[tiles.length - 1],
    tsumo: !rongpai,
    seatWind: param.menfeng,
    roundWind: param.zhuangfeng,
    riichi: Boolean(param.hupai.lizhi),
    doubleRiichi: param.hupai.lizhi === 2,
    ippatsu: Boolean(param.hupai.yifa),
    rinshan: Boolean(param.hupai.lingshang),
    chankan: false,
    lastTile: Boolean(param.hupai.haidi),
    firstTurn: false,
    dora: doraKinds(param.baopai.map(tileFromMajiang), rules),
    ura: doraKinds((param.fubaopai ?? []).map(tileFromMajiang), rules),
    kita: 0,
  };
  const theirs = [
    out.damanguan ?? [out.fanshu, out.fu, out.hupai.map(({ fanshu }) => fanshu).sort()],
    out.defen,
    out.fenpei,
  ];
  const score = scoreWin(win, rules);
  if (!score) return [null, theirs];
  const winner = param.menfeng;
  const target = (winner + (rongpai ? "_+=-".indexOf(rongpai[2]) : 0)) % 4;
  const honba = param.jicun.changbang * rules.honba;
  const deltas = winDeltas(emptyTable([0, 0, 0, 0]), rules, { winner, target, base: score.base, pao: null, honba });
  deltas[winner] += param.jicun.lizhibang * rules.riichi_stick;
  const value = score.yakuman || [score.han, score.fu, score.yaku.map(({ han }) => han).sort()];
  return [[value, winPoints(score.base, winner === 0, win.tsumo, rules), deltas], theirs];
}

export function run(dataDir: string): Tally[] {
  const majiangCases: MajiangCase[] = JSON.parse(textOf(join(dataDir, "vectors", "scoring", "majiang_hule.json.gz")));
  return [
    ...shantenVectors(join(dataDir, "vectors", "shanten")),
    tally("majiang scoring", "wins", majiangCases.map(majiangAnswer)),
    riichienvScoring(dataDir, PRESETS.majsoul),
    riichienvScoring(dataDir, PRESETS["majsoul-3p"]),
  ];
}
