/** Replays RiichiEnv's traces, each round from its own wall, comparing the legal actions and the events. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../../src-main/engine/game";
import { wallOf } from "../../src-main/engine/tile-source";
import { matchReply, replySchema, toMjai } from "../../src-shared/protocol/mjai-action";
import { PRESETS, type PresetName } from "../../src-shared/rules/presets";
import type { GameEvent, RoundStart } from "../../src-shared/table/events";
import { mjaiName, tileOfId } from "../../src-shared/tiles/notation";
import { linesOf } from "./data";
import {
  DRAW_DELTAS,
  EXTRA_ACTIONS,
  LEFTOVER_STICKS,
  MISSED_ABORTS,
  OTHER_NEXT_ROUND,
  type Quirk,
} from "./riichienv-quirks";
import { type Expected, expectedLine, scoreLine } from "./riichienv-wins";
import { Mismatch, type Tally, expectSame } from "./tally";

interface Mjai {
  type: string;
  actor?: number;
  target?: number;
  pai?: string;
  consumed?: string[];
  tsumogiri?: boolean;
  dora_marker?: string;
  tehais?: string[][];
  ura_markers?: string[];
  reason?: string;
  deltas?: number[];
}

export interface TraceRound {
  wall: number[];
  events: [Mjai & { bakaze: string; oya: number; honba: number; kyotaku: number; scores: number[] }, ...Mjai[]];
  decisions: { at: number; asks: { seat: number; legal: Mjai[]; chosen: number; obs?: string }[] }[];
  wins: (Expected & { pao: number | null })[];
  tags: string[];
}

export interface Trace {
  id: string;
  players: number;
  preset: string;
  final_scores: number[];
  rounds: TraceRound[];
}

const sorted = (names: string[] = []): string => names.toSorted().join("");
const actionLine = ({ type, pai, consumed }: Mjai): string =>
  `${type} ${type === "ankan" || type === "kita" ? "" : pai ?? ""} ${sorted(consumed)}`;

function theirLine(event: Mjai): string {
  const { type, actor, target, tsumogiri, dora_marker, tehais, ura_markers, reason, deltas } = event;
  const payments = type === "hora" ? deltas : undefined;
  return [
    actionLine(event),
    actor,
    target,
    tsumogiri,
    dora_marker,
    tehais?.map(sorted),
    ura_markers,
    reason,
    payments,
  ].join("|");
}

function ourLine(event: GameEvent): string {
  const { type } = event;
  if (type === "start_kyoku")
    return theirLine({
      type,
      dora_marker: mjaiName(event.indicator ?? 0),
      tehais: event.hands.map((hand) => hand.map(mjaiName)),
    });
  if (type === "dora") return theirLine({ type, dora_marker: mjaiName(event.indicator) });
  if (type === "hora") return theirLine({ ...event, pai: undefined, ura_markers: event.ura.map(mjaiName) });
  if (type === "ryukyoku") return theirLine({ type, reason: event.reason });
  if (!("pai" in event)) return theirLine(event);
  return theirLine({
    ...event,
    pai: mjaiName(event.pai),
    consumed: "consumed" in event ? event.consumed.map(mjaiName) : [],
  });
}

export function startOf({ events: [start] }: Pick<TraceRound, "events">): RoundStart {
  return {
    wind: "ESWN".indexOf(start.bakaze),
    dealer: start.oya,
    honba: start.honba,
    sticks: start.kyotaku,
    scores: start.scores,
  };
}

/** Plays one round, and collects the reasons for which it had to be excused. */
class RoundCheck {
  readonly excuses = new Set<string>();
  private readonly game: Game;

  constructor(
    preset: PresetName,
    private readonly round: TraceRound,
  ) {
    const rules = PRESETS[preset];
    const tiles = round.wall.map((id) => tileOfId(id, true));
    this.game = new Game(rules, (_, dealer) => wallOf(tiles, rules, dealer), startOf(round));
  }

  check(next: TraceRound | undefined, finalScores: number[]): void {
    const { game, round } = this;
    game.deal();
    const whole = round.decisions.every((decision) => this.decide(decision));
    const ours = game.events.filter(({ type }) => type !== "end_game").map(ourLine);
    const theirs = round.events.map(theirLine);
    const cutShort = !whole || (ours.join() !== theirs.join() && this.excused(MISSED_ABORTS, game, round.tags));
    const shared = cutShort
      ? game.events.findLastIndex(({ type }) => type === "dahai")
      : Math.max(ours.length, theirs.length);
    for (let nth = 0; nth < shared; nth++) expectSame(`event ${nth}`, ours[nth], theirs[nth]);
    if (cutShort) return;
    this.checkResults();
    this.checkNext(next, finalScores);
  }

  private excused<Args extends unknown[]>(quirks: Quirk<Args>[], ...args: Args): boolean {
    const quirk = quirks.find(({ applies }) => applies(...args));
    if (quirk) this.excuses.add(quirk.reason);
    return quirk !== undefined;
  }

  /** False if the two engines have parted, for a known reason. */
  private decide({ at, asks }: TraceRound["decisions"][number]): boolean {
    const { game, round } = this;
    if (game.status !== "playing" && this.excused(MISSED_ABORTS, game, round.tags)) return false;
    const soundAsks = asks.flatMap(({ seat, legal, chosen }) => {
      const sound = legal.filter(({ type }) => !this.excused(EXTRA_ACTIONS, game, seat, type));
      return sound.every(({ type }) => type === "none") ? [] : { seat, sound, chosen: legal[chosen] };
    });
    const ours = game.asks.map(({ seat, actions }) => [
      seat,
      ...new Set(actions.map((action) => actionLine(toMjai(action, seat))).sort()),
    ]);
    expectSame(
      `the actions at event ${at}`,
      ours.sort(),
      soundAsks.map(({ seat, sound }) => [seat, ...sound.map(actionLine).sort()]).sort(),
    );
    for (const { seat, chosen } of soundAsks) {
      const tsumogiri = round.events.slice(at, at + 2).find(({ type }) => type === "dahai")?.tsumogiri;
      const action = matchReply(
        replySchema.parse({ ...chosen, tsumogiri }),
        game.asks.find((ask) => ask.seat === seat)?.actions ?? [],
      );
      if (!action) return false;
      game.act(seat, action);
    }
    return true;
  }

  private checkResults(): void {
    const { game, round } = this;
    const wins = game.table.results.filter((result) => result.type === "hora");
    const ours = wins.map(({ score, pao }) => [
      scoreLine(
        score.han,
        score.fu,
        score.yaku.map(({ id }) => id),
      ),
      pao,
    ]);
    expectSame(
      "the wins",
      ours,
      round.wins.map((win) => [expectedLine(win), win.pao]),
    );
    const drawn = round.events.find(({ type }) => type === "ryukyoku");
    if (drawn && round.tags.includes("q_draw_deltas_include_riichi")) this.excuses.add(DRAW_DELTAS);
    else if (drawn) expectSame("the payments", game.table.results[0].deltas, drawn.deltas);
  }

  private checkNext(next: TraceRound | undefined, finalScores: number[]): void {
    const { game, round } = this;
    const staked = (seat: number): number =>
      game.table.players[seat].riichi === "accepted" ? game.rules.riichi_stick : 0;
    const scores = startOf(round).scores.map((score, seat) =>
      game.table.results.reduce((sum, { deltas }) => sum + deltas[seat], score - staked(seat)),
    );
    expectSame("the scores", scores, next ? startOf(next).scores : finalScores);
    if (!next && !game.next && String(game.table.scores) !== String(scores)) this.excuses.add(LEFTOVER_STICKS);
    const [ours, theirs] = [game.next, next ? startOf(next) : null].map((start) => JSON.stringify(start));
    if (ours === theirs || !this.excused(OTHER_NEXT_ROUND, game, !next)) expectSame("the next round", ours, theirs);
  }
}

export function run(dataDir: string): Tally[] {
  const folder = join(dataDir, "riichienv");
  const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl.gz"));
  return ["4p-tenhou", "3p-tenhou", "4p-mjsoul", "3p-mjsoul"].map((group) => {
    const preset =
      `${group.endsWith("tenhou") ? "tenhou" : "majsoul"}${group.startsWith("3p") ? "-3p" : ""}` as PresetName;
    const tally: Tally = { source: `riichienv/${group}`, checked: 0, unit: "rounds", failures: [], notes: [] };
    const excuses = new Map<string, number>();
    for (const line of files.filter((name) => name.startsWith(group)).flatMap((name) => linesOf(join(folder, name)))) {
      const { id, rounds, final_scores }: Trace = JSON.parse(line);
      for (const [nth, round] of rounds.entries()) {
        const check = new RoundCheck(preset, round);
        try {
          check.check(rounds.at(nth + 1), final_scores);
        } catch (error) {
          if (!(error instanceof Mismatch)) throw error;
          tally.failures.push(`${id} round ${nth}: ${error.message}`);
        }
        for (const reason of check.excuses) excuses.set(reason, (excuses.get(reason) ?? 0) + 1);
        tally.checked++;
      }
    }
    tally.notes = [...excuses].map(([reason, rounds]) => `${rounds} rounds: RiichiEnv ${reason}`);
    return tally;
  });
}
