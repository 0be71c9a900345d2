/**
 * The input of an 18-turn hand on OpenAI, counted from the requests that a real seat sends to the mock. What a request
 * shares with the one before costs half, if that is 1024 tokens or more. The first request finds the cache empty.
 */
import { getEncoding } from "js-tiktoken";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { Seat, SeatLink } from "../../src-main/match/seat";
import { StrategySeat } from "../../src-main/seats/strategy-seat";
import { decide } from "../../src-main/strategy/decide";
import { LLM_LANGUAGES, type LlmLanguage } from "../../src-shared/protocol/llm";
import { resolveRules } from "../../src-shared/rules/resolve";
import { PASS } from "../../src-shared/table/actions";
import { type ChatRequest, textOf } from "../llm/mocks/chat-dialects";
import { type Call, MockProvider, move } from "../llm/mocks/provider";
import { LlmTable, addPlayer, rethrow } from "../llm/table";
import { type BenchOptions, type Result, cost } from "./measure";

const TURNS = 18;
const HANDS = 3;
const LEAST_CACHED = 1024;
/** RabiRiichi's published figure for the same measure. */
const PEER = 25_000;
const RULES = resolveRules("tenhou", { length: "single" });

const TALK: Record<LlmLanguage, { person: string; model: string }> = {
  en: { person: "How is your hand looking?", model: "Ooh, this one is coming together nicely!" },
  ja: { person: "手の調子はどう？", model: "おっ、いい感じになってきたよ！" },
  zhs: { person: "你的牌怎么样？", model: "哇，这手牌越来越顺了！" },
};

const encoding = getEncoding("o200k_base");
/** Stands for each of the three marks that frame a message. */
const MARK = -1;

function tokensOf({ body }: Call): number[] {
  const { messages, response_format } = body as ChatRequest;
  const framed = (role: string, text: string) => [MARK, ...encoding.encode(role), MARK, ...encoding.encode(text), MARK];
  return [
    ...encoding.encode(JSON.stringify(response_format)),
    ...messages.flatMap((message) => framed(message.role, textOf(message))),
    ...framed("assistant", ""),
  ];
}

function costOf(calls: readonly Call[]): number {
  const requests = calls.map(tokensOf);
  return requests.reduce((total, tokens, nth) => {
    const shared = tokens.findIndex((token, at) => token !== requests[nth - 1]?.[at]);
    return total + tokens.length - (shared >= LEAST_CACHED ? shared / 2 : 0);
  }, 0);
}

/** It calls and declares riichi, so that the snapshots are full, but lets every win go, so that the hand lasts. */
const patientRival = (): Seat =>
  new StrategySeat((view) => {
    const legal_actions = view.legal_actions.filter(({ type }) => type !== "hora" && type !== "ryukyoku");
    return decide({ ...view, legal_actions }, { quick: true });
  }, rethrow);

function neverAskedToClaim(seat: Seat): Seat {
  let link: SeatLink;
  return {
    isPerson: false,
    clock: null,
    sit(given) {
      link = given;
      seat.sit(given);
    },
    receive(events, request) {
      seat.receive(events, request?.kind === "claim" ? null : request);
      if (request?.kind === "claim") link.submit(request.id, PASS);
    },
    acknowledge() {},
    leave() {},
  };
}

/** The model only discards and passes, so that no turn is forced. It speaks on one in five, and is asked twice. */
async function playHand(seed: string, language: LlmLanguage, withClaims: boolean): Promise<Call[]> {
  const mock = await MockProvider.start("openai");
  const table = new LlmTable(await addPlayer(mock, { language }));
  mock.script = ({ menu, reference }) => {
    const quiet = [...menu].filter(([label]) => /^(discard|pass)/.test(label)).map(([, id]) => id);
    const nth = mock.turns.length;
    if (nth === 5 || nth === 10) table.say(1, TALK[language].person);
    const id = quiet.includes(reference) ? reference : quiet[0];
    return nth % 5 === 1 ? move(id, TALK[language].model, "happy") : move(id);
  };
  const own = table.usualSeat(0);
  await table.play(RULES, seededSource(seed, RULES), (seat) =>
    seat > 0 ? patientRival() : withClaims ? own : neverAskedToClaim(own),
  );
  table.player.dismiss();
  await mock.close();
  return mock.turns;
}

export async function run({ seed }: BenchOptions): Promise<Result[]> {
  const seeds: string[] = [];
  for (let nth = 0; seeds.length < HANDS; nth++)
    if ((await playHand(`${seed}-${nth}`, "en", false)).length === TURNS) seeds.push(`${seed}-${nth}`);
  const mean = async (language: LlmLanguage, withClaims: boolean): Promise<number> => {
    const hands = await Promise.all(seeds.map((wall) => playHand(wall, language, withClaims)));
    return Math.round(hands.map(costOf).reduce((a, b) => a + b) / HANDS);
  };
  const results: Result[] = [];
  for (const language of LLM_LANGUAGES) {
    const name = language === "en" ? "llm-tokens" : `llm-tokens/${language}`;
    results.push(cost(name, "input tokens in 18 turns, cached ones at half", await mean(language, false), PEER));
  }
  return [...results, cost("llm-tokens/with-claims", "the same, also asked about each claim", await mean("en", true))];
}
