/** Yaku, fu and points for RiichiEnv's wins, each in its library's own hand type. */
import Majiang from "@kobalab/majiang-core";
import { tilesOf } from "../../src-shared/hand/hand";
import type { Meld } from "../../src-shared/hand/meld";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { winPoints } from "../../src-shared/scoring/points";
import { scoreWin } from "../../src-shared/scoring/score";
import type { Win } from "../../src-shared/scoring/win";
import { doraKinds } from "../../src-shared/table/win";
import { ALL_KINDS, type Kind, tileOf } from "../../src-shared/tiles/tile";
import { DATA } from "../conformance/data";
import { riichienvWins } from "../conformance/riichienv-wins";
import { majiangMeld, majiangTile } from "./majiang-notation";
import { type Result, rate, sideBySide } from "./measure";

const RULES = PRESETS.majsoul;
const FROM_THE_LEFT = 3;

function ourPoints(win: Win, rules: Rules): number {
  return winPoints(scoreWin(win, rules)?.base ?? 0, win.seatWind === 0, win.tsumo, rules);
}

function indicatorOf(dora: Kind): string {
  const indicators = ALL_KINDS.map((kind) => tileOf(kind));
  return majiangTile(indicators[doraKinds(indicators, RULES).indexOf(dora)]);
}

function meldText({ type, tiles }: Meld): string {
  return majiangMeld({ type, pai: tiles[0], consumed: type === "ankan" ? tiles : tiles.slice(1) }, FROM_THE_LEFT);
}

function theirCall(win: Win): () => number {
  const concealed = [...tilesOf(win.hand), ...(win.tsumo ? [win.tile] : [])].map(majiangTile).join("");
  const hand = Majiang.Shoupai.fromString([concealed, ...win.melds.map(meldText)].join());
  const ronTile = win.tsumo ? null : `${majiangTile(win.tile)}=`;
  const param = Majiang.Util.hule_param({
    zhuangfeng: win.roundWind,
    menfeng: win.seatWind,
    lizhi: Number(win.riichi) + Number(win.doubleRiichi),
    yifa: win.ippatsu,
    haidi: win.lastTile ? (win.tsumo ? 1 : 2) : 0,
    tianhu: win.firstTurn ? (win.seatWind === 0 ? 1 : 2) : 0,
    baopai: win.dora.map(indicatorOf),
  });
  return () => Majiang.Util.hule(hand, ronTile, param).defen;
}

const ourLoop = (wins: readonly Win[], rules: Rules, answers: number[]) => (): number => {
  for (let nth = 0; nth < wins.length; nth++) answers[nth] = ourPoints(wins[nth], rules);
  return wins.length;
};

function compare(name: string, wins: readonly Win[], seconds: number): Result {
  const calls = wins.map(theirCall);
  const [ourAnswers, theirAnswers]: number[][] = [[], []];
  const theirLoop = (): number => {
    for (let nth = 0; nth < calls.length; nth++) theirAnswers[nth] = calls[nth]();
    return calls.length;
  };
  const [ours, peer] = sideBySide([ourLoop(wins, RULES, ourAnswers), theirLoop], seconds);
  const differing = ourAnswers.findIndex((points, nth) => points !== theirAnswers[nth]);
  if (differing >= 0)
    throw new Error(`The two libraries score win ${differing} differently, so their speeds cannot be compared`);
  return rate(name, "wins/s", ours, peer);
}

export function run(): Result[] {
  const winsUnder = (rules: Rules): Win[] => riichienvWins(DATA, rules).map(({ win }) => win);
  const wins = winsUnder(RULES);
  const flushes = wins.filter((win) => scoreWin(win, RULES)?.yaku.some(({ id }) => /nitsu|chuuren/.test(id)));
  const results = [compare("scoring", wins, 3), compare("scoring/flush", flushes, 1.5)];
  const threePlayers = PRESETS["majsoul-3p"];
  return [
    ...results,
    rate("scoring/3p", "wins/s", sideBySide([ourLoop(winsUnder(threePlayers), threePlayers, [])], 1.5)[0]),
  ];
}
