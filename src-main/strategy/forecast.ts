/** How the rest of the round is likely to go: where the unseen tiles lie, and how soon the opponents will strike. */
import { isGenbutsu } from "../../src-shared/table/furiten";
import { ALL_KINDS, type Kind } from "../../src-shared/tiles/tile";
import type { Threat } from "./defense/defense-model";
import { openMelds } from "./defense/opponent";
import { type Facts, amountOf, chanceOf, sumOf } from "./model";
import { MAX_TURNS, type Situation, around, countByKind, depthOf, neighbor, yakuhaiHan } from "./situation";

/** One turn of the table. */
export interface TurnAhead {
  /** The chance that an opponent wins, other than from the seat. */
  ends: number;
  /** The chance that the seat's next discard is one to think twice about, and the risk from each threat if it is. */
  dangerous: number;
  risks: number[];
}

export interface Forecast {
  /** By kind, the chance that a draw is one given unseen copy. */
  draw: number[];
  /** By kind, the chance in one turn of the table that one given unseen copy is thrown: if the seat is quiet, and in riichi. */
  thrown: number[];
  thrownAtRiichi: number[];
  /** By the draws that the seat has left. */
  turns: TurnAhead[];
  turnsInRiichi: TurnAhead[];
  /** If the seat folds: the chance of an exhaustive draw, and by threat the share of the wins and the chance of tenpai. */
  drawChance: number;
  winShares: number[];
  tenpaiAtEnd: number[];
}

/** The share of turns on which a hand has no discard that is safe, or nearly so, against a tenpai opponent. */
const UNSAFE_SHARE = 0.35;
/** The share of the opponents' wins that are left once the seat's riichi makes some of them fold. */
const CHASTENED = 0.85;
/** Of the wins that do not come from the seat. With two players, they are the only ones. */
export const TSUMO_SHARE = 0.5;

/** By kind, for whether an unseen copy is in the wall and not in a hand. */
export function wallFacts({ table, opponents, unseen, unseenTotal, dora, lateness }: Situation): Facts[] {
  const rivers = opponents.map((seat) => countByKind(table.players[seat].river.slice(0, 9)));
  const inHands = sumOf(opponents, (seat) => table.players[seat].hand.size);
  const evenOdds = Math.log(Math.max(1, unseenTotal - inHands) / inHands);
  return ALL_KINDS.map((kind) => {
    const depth = depthOf(kind);
    return {
      always: 1,
      evenOdds,
      honor: depth === 0 && lateness,
      honorCopiesSeen: depth === 0 && 4 - unseen[kind],
      terminal: depth === 1 && lateness,
      twoOrEight: depth === 2 && lateness,
      dora: dora[kind] > 0,
      thrownBy: sumOf(rivers, (river) => Number(river[kind] > 0)),
      neighborsThrown: sumOf(rivers, (river) => around(river, kind, 1)),
      secondNeighborsThrown: sumOf(rivers, (river) => around(river, kind, 2)),
    };
  });
}

/** By kind, for how much likelier than an even share a copy is to be an opponent's next discard. */
export function throwFacts(
  { table, player, me, opponents, dora, unseen, lateness }: Situation,
  riichi: boolean,
): Facts[] {
  const river = countByKind(me.river);
  const declared = opponents.map((seat) => table.players[seat]).filter((other) => other.riichi !== "none");
  const isSuji = (kind: Kind): boolean =>
    depthOf(kind) > 0 && around(river, kind, 3) === Number(neighbor(kind, -3) >= 0) + Number(neighbor(kind, 3) >= 0);
  return ALL_KINDS.map((kind) => {
    const depth = depthOf(kind);
    return {
      always: 1,
      honor: depth === 0,
      terminal: depth === 1,
      twoOrEight: depth === 2,
      threeOrSeven: depth === 3,
      lastHonors: depth === 0 && unseen[kind] <= 2,
      yakuhai: depth === 0 && yakuhaiHan(table, player, kind) > 0,
      dora: dora[kind] > 0,
      suji: isSuji(kind),
      lateness,
      opponentsInRiichi: declared.length,
      safeAgainstRiichi: declared.some((other) => isGenbutsu(other, kind)),
      ownMelds: !riichi && openMelds(me),
    };
  });
}

/** For whether an opponent who is not tenpai will be after the next discard. */
export function paceFacts({ table, rules }: Situation, seat: number, turnsAhead: number, facingRiichi: boolean): Facts {
  const player = table.players[seat];
  const turn = Math.min(MAX_TURNS, player.river.length + turnsAhead) + 1;
  return {
    always: 1,
    turn,
    logTurn: Math.log(turn),
    open: openMelds(player) > 0,
    facingRiichi,
    threePlayers: rules.players === 3,
  };
}

/** For whether a tenpai opponent wins within one turn of the table, other than from the seat. */
export function finishFacts({ rules }: Situation, riichi: boolean): Facts {
  return { always: 1, riichi, fewerPlayers: rules.players < 4 };
}

function turnsAhead(
  situation: Situation,
  threats: readonly Threat[],
  draw: readonly number[],
  inRiichi: boolean,
): { turns: TurnAhead[]; ready: number[][] } {
  const { rules, unseen } = situation;
  const facingRiichi = inRiichi || threats.some(({ riichi }) => riichi);
  const finish = threats.map(
    ({ riichi }) => chanceOf("finish", finishFacts(situation, riichi)) * (rules.players === 2 ? TSUMO_SHARE : 1),
  );
  const averageRisk = threats.map(({ waits }) => sumOf(waits, (chance, kind) => chance * unseen[kind] * draw[kind]));
  const turns: TurnAhead[] = [];
  const ready: number[][] = [];
  let now = threats.map(({ tenpaiChance }) => tenpaiChance);
  // One turn more than a discard leaves, for the options that draw again first.
  for (let left = situation.turns + 1; left >= 0; left--) {
    const ahead = situation.turns - left;
    if (ahead >= 0) {
      now = now.map((chance, index) => {
        // Hands that must reach a minimum take longer.
        const pace =
          chanceOf("pace", paceFacts(situation, threats[index].seat, ahead, facingRiichi)) / Math.sqrt(rules.min_han);
        const stillWaiting = (chance * (1 - finish[index])) / (1 - chance * finish[index]);
        return stillWaiting + (1 - stillWaiting) * pace;
      });
    }
    const dangerous = 1 - now.reduce((calm, chance) => calm * (1 - chance * UNSAFE_SHARE), 1);
    const ends =
      1 - now.reduce((goesOn, chance, index) => goesOn * (1 - chance * finish[index] * (inRiichi ? CHASTENED : 1)), 1);
    turns[left] = { ends, dangerous, risks: now.map((chance, index) => (chance * averageRisk[index]) / dangerous) };
    ready[left] = now;
  }
  return { turns, ready };
}

export function forecastOf(situation: Situation, threats: readonly Threat[]): Forecast {
  const { unseen, unseenTotal, opponents } = situation;
  const inWall = wallFacts(situation).map((facts) => chanceOf("wall", facts));
  const wallTotal = sumOf(inWall, (chance, kind) => chance * unseen[kind]);
  const draw = inWall.map((chance) => chance / wallTotal);
  const thrown = (model: "thrown" | "thrownAtRiichi"): number[] =>
    throwFacts(situation, model === "thrownAtRiichi").map(
      (facts) => (amountOf(model, facts) * opponents.length) / unseenTotal,
    );
  const { turns, ready } = turnsAhead(situation, threats, draw, false);
  const soon = ready[Math.max(0, situation.turns - 3)];
  const anyone = sumOf(soon, (chance) => chance);
  return {
    draw,
    thrown: thrown("thrown"),
    thrownAtRiichi: thrown("thrownAtRiichi"),
    turns,
    turnsInRiichi: turnsAhead(situation, threats, draw, true).turns,
    drawChance: turns.slice(1, -1).reduce((goesOn, { ends }) => goesOn * (1 - ends), 1),
    winShares: soon.map((chance) => chance / anyone),
    tenpaiAtEnd: ready[0],
  };
}
