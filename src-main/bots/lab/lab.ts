import { randomBytes } from "node:crypto";
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { ValidationResult } from "../../../src-shared/protocol/bot";
import type { DrillResult, RowDetail, SecondAnswer } from "../../../src-shared/protocol/lab";
import type { Member } from "../../../src-shared/protocol/server";
import type { Services } from "../../lobby/services";
import { OWNER } from "../../replays/library";
import { type Ai, DEFAULT_AI } from "../../seats/kinds";
import type { Bots } from "../bots";
import { playValidation, playerOf } from "../queue-games";
import { type Visit, impatiently } from "../visit";
import { type Question, askAgain } from "./ask-again";
import { DrillSeat } from "./drill-seat";
import { drillNames, runDrills } from "./drills";

/** What the owner can have a bot do. Each waits for the bot to connect, or starts it, and `signal` calls it off. */
export class Lab {
  constructor(private readonly bots: Bots) {}

  private get services(): Services {
    return this.bots.options.rooms().services;
  }

  detail(row: number): RowDetail {
    const { sitting, entry } = this.bots.log.open(row);
    const { game, header } = sitting.place;
    const replay = this.services.library.summary(game, OWNER) ? { id: game, position: entry.position - 1 } : null;
    return { ...sitting.detailOf(entry), replay, can_rerun: header !== null };
  }

  askAgain(row: number, signal: AbortSignal): Promise<SecondAnswer> {
    const { sitting, entry } = this.bots.log.open(row);
    return this.ask(sitting.place.bot.name, sitting.questionAt(entry.request_id), signal);
  }

  async ask(name: string, question: Question, signal: AbortSignal): Promise<SecondAnswer> {
    const visit = await this.fetch(name, question.seat, signal);
    const monitor = this.bots.monitorOf(name);
    const { grace_ms, bank_ms } = this.bots.options.botClock;
    const waiting = new AbortController();
    signal.addEventListener("abort", () => waiting.abort());
    const cancel = this.bots.options.clock.after(
      grace_ms + bank_ms,
      () => monitor.vitals.clock_stopped || waiting.abort(),
    );
    monitor.listenTo(visit.line);
    return askAgain(question, visit, waiting.signal).finally(cancel);
  }

  async validate(name: string, signal: AbortSignal): Promise<ValidationResult> {
    const visit = await this.fetch(name, 0, signal);
    return playValidation(this.bots, visit).finally(visit.release);
  }

  /** The same walls and seat. The host's own players are as they were, and a rule-based one stands in for anyone else. */
  async rerun(row: number, signal: AbortSignal): Promise<{ replay_id: string }> {
    const { bot, seat, header } = this.bots.log.open(row).sitting.place;
    if (!header) throw new Refusal("bots.refusals.noSeed");
    const visit = await this.fetch(bot.name, seat, signal);
    const players = header.players.map((member, at) =>
      at === seat ? playerOf(this.bots, visit) : this.standIn(member),
    );
    const { options, rules, seed } = header;
    const { id } = await this.bots.tables.play({ preset: options.preset, rules, players, seed }).finally(visit.release);
    return { replay_id: id };
  }

  async drill(name: string, signal: AbortSignal): Promise<DrillResult[]> {
    const visit = await this.fetch(name, 0, signal);
    const table = { game: `drills-${randomBytes(4).toString("hex")}`, names: drillNames(visit.bot), header: null };
    const options = {
      names: table.names,
      clock: this.bots.options.botClock,
      onError: (error: unknown) => this.bots.logFailure(error),
    };
    const seat = this.bots
      .monitorOf(name)
      .follow(table, false, (watcher) => new DrillSeat(visit, { ...options, watcher }));
    return runDrills(visit.bot, seat, signal);
  }

  private fetch(name: string, seat: number, signal: AbortSignal): Promise<Visit> {
    this.services.capacity.admit();
    return impatiently(name, this.bots.summonerOf(name))(seat, signal);
  }

  private standIn({ ai_type, level }: Member): Ai {
    if (ai_type === "dummy") return DEFAULT_AI;
    return this.services.seatKinds.rule_based.create({ type: "add_ai", ai_type: "rule_based", level });
  }
}
