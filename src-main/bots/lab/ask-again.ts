/** Puts one decision to a bot outside its game. The bot is told the game so far, and asked only at the end. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { SecondAnswer } from "../../../src-shared/protocol/lab";
import { attemptOf } from "../../../src-shared/protocol/mjai-action";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { Rules } from "../../../src-shared/rules/schema";
import { fold } from "../../../src-shared/table/apply";
import { type GameEvent, isOffer } from "../../../src-shared/table/events";
import { claimActions, turnActions } from "../../../src-shared/table/legal";
import { mask } from "../../../src-shared/table/mask";
import { standings } from "../../engine/standings";
import { judge } from "../../match/binding";
import { ackOf } from "../../match/ledger";
import { type BotMessage, DEFAULT_CLOCKS } from "../../match/seat";
import type { BotRequest, Dialect, Seating } from "../dialects/dialect";
import { DIALECTS, requireExpressible } from "../dialects/dialects";
import type { Visit } from "../visit";

export interface Question extends Seating {
  rules: Rules;
  /** Masked, up to the one that calls for the decision. */
  events: readonly GameEvent[];
  request: BotRequest;
}

/** `position` is the index of the last event that the seat had seen. */
export function questionIn(
  record: Pick<GameRecord, "rules" | "events" | "players">,
  seat: number,
  position: number,
): Question {
  const { rules, players } = record;
  const events = record.events.slice(0, position + 1).map((event) => mask(event, seat));
  const cause = events.at(position);
  const table = fold(events);
  const canSee = cause && table.players.at(seat)?.hand.hidden === 0;
  const isTurn = canSee && ["tsumo", "chi", "pon", "reach"].includes(cause.type) && table.turn === seat;
  const claims = canSee && isOffer(cause) ? claimActions(table, rules, seat) : [];
  const actions = isTurn ? turnActions(table, rules) : claims;
  if (actions.length === 0) throw new Refusal("bots.refusals.notADecision");
  const request: BotRequest = { id: 1, kind: isTurn ? "turn" : "claim", actions, time: DEFAULT_CLOCKS.bot };
  return { seat, names: players.map(({ name }) => name), rules, events, request };
}

function nextMessage({ bot, line }: Visit, dialect: Dialect, signal: AbortSignal): Promise<BotMessage> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Refusal("bots.refusals.noAnswer", { name: bot.name }));
    line.onText = (text): void => {
      const message = dialect.read(text);
      if (message) resolve(message);
    };
    void line.ended.then(giveUp);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
  });
}

async function ask(
  question: Question,
  untold: readonly GameEvent[],
  visit: Visit,
  dialect: Dialect,
  signal: AbortSignal,
): Promise<SecondAnswer> {
  const { seat, rules, events, request } = question;
  const started = performance.now();
  dialect.tell(untold, request);
  const message = await nextMessage(visit, dialect, signal);
  const elapsed_ms = Math.round(performance.now() - started);
  const { answer, ...verdict } = judge(message, request, { table: fold(events), rules }, seat);
  const timing = { elapsed_ms, bank_consumed_ms: 0, bank_ms: request.time?.bank_ms ?? 0 };
  dialect.acknowledge(
    ackOf({ seat, position: events.length, request_id: request.id, ...verdict, ...timing, settled: null }),
  );
  const action = answer.type === "chombo" ? verdict.attempted : attemptOf(answer, seat);
  const result = { status: verdict.status, elapsed_ms, action, received: message.received, why: verdict.why };
  if (answer.type !== "reach") return result;

  const declared = [...events, { type: "reach", actor: seat } as const];
  const second = { ...request, id: request.id + 1, actions: turnActions(fold(declared), rules) };
  const discard = await ask(
    { ...question, events: declared, request: second },
    declared.slice(-1),
    visit,
    dialect,
    signal,
  );
  return { ...result, discard };
}

/** Releases the bot afterwards. `signal` ends the wait for its answer. */
export async function askAgain(question: Question, visit: Visit, signal: AbortSignal): Promise<SecondAnswer> {
  const { events, rules } = question;
  try {
    requireExpressible(visit.bot, rules);
    const dialect = new DIALECTS[visit.bot.dialect](visit.line, question);
    const answer = await ask(question, events, visit, dialect, signal);
    dialect.tell([{ type: "end_kyoku" }, standings(fold(events), rules)], null);
    dialect.flush();
    return answer;
  } finally {
    visit.release();
  }
}
