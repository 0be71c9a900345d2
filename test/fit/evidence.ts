/** What was true behind each estimate that the strategy makes about the table. */
import type { GameLog } from "../../src-main/engine/game-log";
import { gameFrom, playRound } from "../../src-main/engine/log-driver";
import { DEALER_PREMIUM, DORA_PREMIUM } from "../../src-main/strategy/defense/defense-model";
import { tenpaiFacts, valueFacts } from "../../src-main/strategy/defense/opponent";
import { waitFacts } from "../../src-main/strategy/defense/waits";
import { finishFacts, paceFacts, throwFacts, wallFacts } from "../../src-main/strategy/forecast";
import { type Facts, sumOf } from "../../src-main/strategy/model";
import { dealsAfter, leadFacts } from "../../src-main/strategy/placement";
import { type Situation, situationOf } from "../../src-main/strategy/situation";
import { shanten } from "../../src-shared/hand/shanten";
import { shantenWithout, waits } from "../../src-shared/hand/waits";
import type { Hora } from "../../src-shared/table/events";
import { isFuriten, isGenbutsu } from "../../src-shared/table/furiten";
import { seatsByRank } from "../../src-shared/table/state";
import { scoreWait } from "../../src-shared/table/win";
import { type Kind, kindOf, tileOf } from "../../src-shared/tiles/tile";
import { openView } from "./games";
import { Regression, type Sample } from "./regression";

/** Neighbouring discards say much the same, so the bulkier estimates take one in this many. */
const STRIDE = { waits: 5, wall: 53, thrown: 29, thrownAtRiichi: 3 };

/** Samples that are settled by what happens before the seat's next discard. */
interface Watch {
  finish: { seat: number; facts: Facts }[];
  throws: { model: "thrown" | "thrownAtRiichi"; kind: Kind; facts: Facts; share: number }[];
  seen: Kind[];
}

export class Evidence {
  readonly regressions = {
    tenpai: new Regression("chance"),
    riichiWait: new Regression("chance"),
    quietWait: new Regression("chance"),
    value: new Regression("amount"),
    pace: new Regression("chance"),
    finish: new Regression("chance"),
    wall: new Regression("chance"),
    thrown: new Regression("amount"),
    thrownAtRiichi: new Regression("amount"),
    placement: new Regression("chance"),
  };
  private discards = 0;

  read(log: GameLog): void {
    for (const index of log.rounds.keys()) this.readRound(log, index);
    if (log.final?.scores) this.readPlacement(log, seatsByRank(log.final.scores));
  }

  private add(model: keyof Evidence["regressions"], sample: Sample): void {
    this.regressions[model].add(sample);
  }

  private readPlacement({ rounds, rules }: GameLog, order: number[]): void {
    for (const { start } of rounds) {
      for (const [place, seat] of order.entries()) {
        for (const [rivalPlace, rival] of order.entries()) {
          const facts = leadFacts(start, dealsAfter(start, rules) + 1, seat, rival);
          if (seat < rival) this.add("placement", { facts, outcome: Number(place < rivalPlace) });
        }
      }
    }
  }

  private readRound(log: GameLog, index: number): void {
    const game = gameFrom(log, index);
    const watches = new Map<number, Watch>();
    const wasTenpai = log.names.map(() => false);
    let last: { situation: Situation; values: Facts[] } | undefined;
    for (const decision of playRound(game, log.rounds[index])) {
      if (decision.answer.type !== "dahai") continue;
      const situation = situationOf(openView(decision));
      const { player, me, table } = situation;
      const kind = kindOf(decision.answer.pai);
      this.discards++;
      this.settle(watches.get(player), []);
      for (const watch of watches.values()) watch.seen.push(kind);
      watches.set(player, this.watch(situation));
      this.readOpponents(situation);
      if (this.discards % STRIDE.wall === 0) this.readWall(situation);
      const tenpai = shantenWithout(me.hand, kind) === 0;
      const facingRiichi = table.players.some((other) => other.riichi === "accepted");
      if (!wasTenpai[player])
        this.add("pace", { facts: paceFacts(situation, player, 0, facingRiichi), outcome: Number(tenpai) });
      wasTenpai[player] = tenpai;
      last = { situation, values: table.players.map((_, seat) => valueFacts(situation, seat)) };
    }
    const wins = game.table.results.filter((result) => result.type === "hora");
    for (const [seat, watch] of watches) {
      const ownDoing = wins.some(({ actor, target }) => actor === seat || target === seat);
      this.settle(ownDoing || wins.length === 0 ? { ...watch, finish: [] } : watch, wins);
    }
    for (const { actor, target, pai, points } of wins) {
      if (actor === target || !last) continue;
      const premium =
        (actor === game.table.dealer ? DEALER_PREMIUM : 1) * (last.situation.dora[kindOf(pai)] > 0 ? DORA_PREMIUM : 1);
      this.add("value", { facts: last.values[actor], outcome: points / premium });
    }
  }

  private readOpponents(situation: Situation): void {
    const { table, rules } = situation;
    for (const seat of situation.opponents) {
      const opponent = table.players[seat];
      const tenpai = shanten(opponent.hand) === 0;
      const riichi = opponent.riichi !== "none";
      if (!riichi && this.discards % 3 === 0)
        this.add("tenpai", { facts: tenpaiFacts(situation, seat), outcome: Number(tenpai) });
      if (!tenpai || this.discards % STRIDE.waits !== 0) continue;
      const winning = isFuriten(opponent)
        ? []
        : waits(opponent.hand).filter((wait) => scoreWait(table, rules, seat, opponent.hand, tileOf(wait), false));
      waitFacts(situation, seat).forEach((facts, kind) => {
        if (facts) this.add(riichi ? "riichiWait" : "quietWait", { facts, outcome: Number(winning.includes(kind)) });
      });
    }
  }

  private readWall(situation: Situation): void {
    const { table, unseen, opponents } = situation;
    wallFacts(situation).forEach((facts, kind) => {
      const held = sumOf(opponents, (seat) => table.players[seat].hand.counts[kind]);
      if (unseen[kind] > 0) this.add("wall", { facts, outcome: 1 - held / unseen[kind], count: unseen[kind] });
    });
  }

  private watch(situation: Situation): Watch {
    const { table, me, opponents, unseen, unseenTotal } = situation;
    const finish = opponents
      .filter((seat) => shanten(table.players[seat].hand) === 0)
      .map((seat) => ({ seat, facts: finishFacts(situation, table.players[seat].riichi !== "none") }));
    const model = me.riichi === "none" ? "thrown" : "thrownAtRiichi";
    const wanted = this.discards % STRIDE[model] === 0 && shanten(me.hand) <= 2;
    const throws: Watch["throws"] = (wanted ? throwFacts(situation, me.riichi !== "none") : []).flatMap(
      (facts, kind) =>
        unseen[kind] === 0 || isGenbutsu(me, kind) ? [] : { model, kind, facts, share: unseen[kind] / unseenTotal },
    );
    return { finish, throws, seen: [] };
  }

  private settle(watch: Watch | undefined, wins: readonly Hora[]): void {
    if (!watch) return;
    for (const { seat, facts } of watch.finish)
      this.add("finish", { facts, outcome: Number(wins.some(({ actor }) => actor === seat)) });
    for (const { model, kind, facts, share } of watch.seen.length > 0 ? watch.throws : []) {
      const count = share * watch.seen.length;
      this.add(model, { facts, outcome: sumOf(watch.seen, (seen) => Number(seen === kind)) / count, count });
    }
  }
}
