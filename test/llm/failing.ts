/** A table of models that fail in every known way, one after another. */
import type { Provider } from "../../src-shared/protocol/llm";
import type { TestClient } from "../kit/client";
import { FINAL, type Fault, PASSING, STALL } from "./mocks/faults";
import { type MockProvider, move } from "./mocks/provider";
import { mockForTest } from "./testing";

export const faultsOf = (provider: Provider): Fault[] => [...PASSING[provider], FINAL[provider][0]];

/** With two players and no likely win, one deal has a turn for every fault. */
export const LONG_DUEL = { length: "single", min_han: 13 } as const;

const WRAPPINGS = [
  (json: string) => json,
  (json: string) => `<think>${move(99)}</think>${json}`,
  (json: string) => `Here you are:\n\`\`\`json\n${json}\n\`\`\``,
];

/** How many sound replies come before the faults. */
export const SOUND_REPLIES = WRAPPINGS.length;

function failInTurn(mock: MockProvider, onStall: () => void): void {
  const faults = faultsOf(mock.provider);
  const decisions: string[] = [];
  mock.script = ({ turn, reference }) => {
    // A retry gets the same answer, and so does Gemini's, which has the history in front.
    const decision = turn.slice(turn.lastIndexOf("Round "));
    if (decisions.at(-1) !== decision) decisions.push(decision);
    const nth = decisions.length - 1;
    const reply = WRAPPINGS.at(nth)?.(move(reference, "Hello!", "happy")) ?? faults[nth - SOUND_REPLIES][1];
    if (reply === STALL) onStall();
    return reply;
  };
}

/** The owner watches, and a dummy takes any empty seat. `onStall` is called when a reply is about to stop halfway. */
export async function seatFailingModels(
  owner: TestClient,
  providers: readonly Provider[],
  settings: object,
  onStall = () => {},
) {
  const mocks = await Promise.all(providers.map(mockForTest));
  await owner.create("Ann");
  owner.send({ type: "stand" }, { type: "set_options", preset: "duel", rules: LONG_DUEL, pace: "instant" });
  for (const mock of mocks) owner.send({ type: "add_ai", ai_type: "llm", llm: { ...mock.settings, ...settings } });
  for (let seat = mocks.length; seat < 2; seat++) owner.send({ type: "add_ai", ai_type: "dummy" });
  await owner.next("state", ({ lobby }) => lobby?.players.length === 2);
  for (const mock of mocks) failInTurn(mock, onStall);
  return mocks;
}
