/** One game's exchanges with a model. */
import type { Talk } from "../../src-shared/protocol/chat";
import type { Fallback, LlmTurn } from "../../src-shared/protocol/llm";
import type { Deadline } from "./deadline";
import type { Hearing } from "./hearing";
import type { Model } from "./model";
import { type Choice, menuText } from "./prompt/menu";
import { type Outcome, isFailure } from "./providers/endpoint";
import { type ModelReply, readReply } from "./reply";
import { TRANSCRIPT_LIMITS, Transcript } from "./transcript";

export interface Question {
  position: number;
  /** The table, in words. */
  scene: string;
  /** With the reference move first. Empty when only talk is wanted. */
  menu: readonly Choice[];
}

export interface Answer {
  /** Undefined for an empty menu. */
  choice: Choice | undefined;
  talk: Talk | null;
  fallback: Fallback | null;
}

const NO_MENU = "No menu: there is no move to choose. Say something.";
const STUB = "Turn";
const MAX_LOGGED_REPLY = 2000;

function replyIn(outcome: Outcome): ModelReply | Fallback {
  if (isFailure(outcome)) return outcome.reason;
  if (!outcome.finished) return "cut_short";
  return outcome.text.trim() ? readReply(outcome.text) ?? "malformed" : "no_text";
}

function honour(reply: ModelReply | Fallback, menu: readonly Choice[]): Answer {
  if (typeof reply === "string") return { choice: menu.at(0), talk: null, fallback: reply };
  const chosen = menu.find(({ id }) => id === reply.id);
  return {
    choice: chosen ?? menu.at(0),
    talk: reply.talk,
    fallback: chosen || menu.length === 0 ? null : "unknown_id",
  };
}

export class Conversation {
  readonly turns: LlmTurn[] = [];
  private readonly transcript: Transcript;
  /** Wrapped, so that a reply from an earlier chain cannot attach itself to a new one. */
  private chain: { id: string | null } = { id: null };

  constructor(
    private readonly model: Model,
    readonly system: string,
    private readonly hearing: Hearing,
  ) {
    this.transcript = new Transcript(TRANSCRIPT_LIMITS[model.settings.provider === "compatible" ? "local" : "hosted"]);
  }

  /** A provider's chain holds every full prompt, so it is started afresh from the stubs. */
  newRound(): void {
    this.chain = { id: null };
    this.hearing.newRound();
  }

  /** Never throws. Whatever cannot be honoured gives the reference move. */
  async ask({ position, scene, menu }: Question, deadline: Deadline): Promise<Answer> {
    const { model, system, hearing, transcript, chain } = this;
    const reference = menu.at(0);
    const { unavailable } = model;
    if (unavailable) return { choice: reference, talk: null, fallback: unavailable };

    const heard = hearing.unread;
    const turn = [scene, hearing.quote(heard), reference ? menuText(menu) : NO_MENU].filter(Boolean).join("\n");
    const outcome = await model.ask({ system, history: transcript.exchanges, turn, chain: chain.id }, deadline, () => {
      chain.id = null;
    });
    const reply = replyIn(outcome);
    const answer = honour(reply, menu);

    if (!isFailure(outcome)) chain.id = outcome.id ?? chain.id;
    if (reply === "too_long") transcript.clear();
    if (typeof reply !== "string") {
      // What is said on a pass is never shown, so the chat is kept for a turn on which it can be answered.
      const answered = answer.choice?.option.action.type === "none" ? [] : heard;
      hearing.markRead(answered);
      transcript.add({ stub: `${STUB} ${hearing.quote(answered)}`.trim(), reply: reply.json });
    }
    this.turns.push({
      position,
      prompt: turn,
      reply: isFailure(outcome) ? null : outcome.text.slice(0, MAX_LOGGED_REPLY),
      played: answer.choice?.label ?? null,
      fallback: answer.fallback,
      elapsed_ms: deadline.elapsed,
    });
    return answer;
  }
}
