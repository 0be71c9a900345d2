import { LIMIT_BASE, ronPoints, unlimitedBase } from "../../../src-shared/scoring/points";
import { ALL_KINDS, type Kind } from "../../../src-shared/tiles/tile";
import { amountOf, chanceOf, sumOf } from "../model";
import type { TableReading, ThreatReading } from "../options";
import { type Situation, situationOf } from "../situation";
import type { PublicGameView } from "../view";
import { tenpaiFacts, valueFacts } from "./opponent";
import { safetyReason, waitFacts } from "./waits";

export interface Threat extends ThreatReading {
  /** By kind, the chance that the tile deals in if the player is tenpai. */
  waits: number[];
}

export const DEALER_PREMIUM = 1.5;
/** A dora that deals in is one more han for the winner. */
export const DORA_PREMIUM = 1.4;

function threatOf(situation: Situation, seat: number): Threat {
  const { table, rules } = situation;
  const riichi = table.players[seat].riichi !== "none";
  const cheapest = ronPoints(Math.min(LIMIT_BASE.mangan, unlimitedBase(rules.min_han, 30)), false);
  const value = Math.max(cheapest, amountOf("value", valueFacts(situation, seat)));
  return {
    seat,
    riichi,
    tenpaiChance: riichi ? 1 : chanceOf("tenpai", tenpaiFacts(situation, seat)),
    value: value * (seat === table.dealer ? DEALER_PREMIUM : 1),
    waits: waitFacts(situation, seat).map((facts) =>
      facts ? chanceOf(riichi ? "riichiWait" : "quietWait", facts) : 0,
    ),
  };
}

/** The danger of each tile, from public evidence only. */
export class DefenseModel {
  readonly threats: Threat[];

  constructor(private readonly situation: Situation) {
    this.threats = situation.opponents.map((seat) => threatOf(situation, seat));
  }

  risk(kind: Kind): number {
    return 1 - this.threats.reduce((passes, threat) => passes * (1 - riskAgainst(threat, kind)), 1);
  }

  /** The expected loss of letting the tile go, given what a deal-in to each threat costs. */
  loss(kind: Kind, costOf: (threat: Threat, index: number) => number): number {
    const premium = this.situation.dora[kind] > 0 ? DORA_PREMIUM : 1;
    return premium * sumOf(this.threats, (threat, index) => riskAgainst(threat, kind) * costOf(threat, index));
  }

  /** The average points paid when the tile deals in. */
  cost(kind: Kind): number {
    const risks = sumOf(this.threats, (threat) => riskAgainst(threat, kind));
    return risks === 0 ? 0 : this.loss(kind, ({ value }) => value) / risks;
  }
}

const riskAgainst = (threat: Threat, kind: Kind): number => threat.tenpaiChance * threat.waits[kind];

/** How close each opponent is, and how dangerous each tile is and why. */
export function readTable(view: PublicGameView): TableReading {
  const situation = situationOf(view);
  const defense = new DefenseModel(situation);
  return {
    threats: defense.threats.map(({ seat, riichi, tenpaiChance, value }) => ({
      seat,
      riichi,
      tenpaiChance,
      value: Math.round(value),
    })),
    tiles: ALL_KINDS.map((kind) => ({
      kind,
      risk: defense.risk(kind),
      cost: Math.round(defense.cost(kind)),
      unseen: situation.unseen[kind],
      against: defense.threats.map((threat) => ({
        seat: threat.seat,
        risk: riskAgainst(threat, kind),
        reason: safetyReason(situation, threat.seat, kind),
      })),
    })),
  };
}
