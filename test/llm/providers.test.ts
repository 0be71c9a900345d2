import { describe, expect, test } from "vitest";
import { Deadline } from "../../src-main/llm/deadline";
import type { Model } from "../../src-main/llm/model";
import { baseUrlOf } from "../../src-main/llm/providers/endpoint";
import { systemClock } from "../../src-main/match/clock";
import { PROVIDERS, type Provider, THINKING_LEVELS } from "../../src-shared/protocol/llm";
import { FakeClock } from "../kit/clock";
import { type ChatRequest, GROK_MODELS, OPENAI_MODELS, completion, openaiError } from "./mocks/chat-dialects";
import { FINAL, STALL } from "./mocks/faults";
import { GEMINI_MODELS, type GeminiRequest, LOST_CHAIN, geminiError } from "./mocks/gemini-dialect";
import { KEY, move } from "./mocks/provider";
import { addPlayer } from "./table";
import { mockForTest } from "./testing";

const PROMPT = { system: "Reply in JSON.", history: [{ stub: "Turn", reply: move(2) }], turn: "Now", chain: null };
const ask = (model: Model, prompt = {}, deadline = new Deadline(systemClock, null)) =>
  model.ask({ ...PROMPT, ...prompt }, deadline);

describe("the ping", () => {
  const KNOWN: [Provider, Record<string, string[]>][] = [
    ["openai", OPENAI_MODELS],
    ["grok", GROK_MODELS],
    ["gemini", GEMINI_MODELS],
  ];

  test.each(KNOWN)("%s's known models take our first guess, at every thinking level", async (provider, models) => {
    const mock = await mockForTest(provider);
    for (const model of Object.keys(models).filter((name) => name !== "next-plain" && name !== "gpt-3.5-turbo")) {
      for (const thinking of THINKING_LEVELS) await addPlayer(mock, { model, thinking });
      const least = mock.calls.at(-THINKING_LEVELS.length)?.body as ChatRequest & Partial<GeminiRequest>;
      expect([model, least.reasoning_effort ?? least.generation_config?.thinking_level]).toEqual([
        model,
        models[model][0],
      ]);
    }
    expect(mock.rejected).toEqual([]);
  });

  test.each([
    ["openai", "next-plain", 1],
    ["openai", "gpt-3.5-turbo", 1],
    ["grok", "next-plain", 1],
    ["gemini", "next-plain", 1],
    ["compatible", "newer-limit", 1],
    ["compatible", "plain-thinking", 2],
    ["compatible", "plainest", 4],
  ] as const)("%s's %s is settled in %i steps, and they are not taken again", async (provider, name, steps) => {
    const mock = await mockForTest(provider);
    const { model } = await addPlayer(mock, { model: name });
    expect(await ask(model)).toHaveProperty("text");
    expect(mock.rejected).toHaveLength(steps);
  });

  test("it drops the cache fields when asked to, and gives up after five steps", async () => {
    const mock = await mockForTest("openai");
    mock.script = ({ body }) =>
      (body as ChatRequest).prompt_cache_key ? openaiError(422, null, "prompt_cache_key") : "";
    await addPlayer(mock, { model: "gpt-5.6" });
    expect(JSON.stringify(mock.calls[1].body)).not.toContain("prompt_cache");
    mock.script = () => openaiError(400, null, "Neither max_tokens nor max_completion_tokens");
    await expect(addPlayer(mock, { provider: "compatible", model: "gpt-4.1" })).rejects.toThrow("refused the request");
    expect(mock.calls.length + mock.rejected.length).toBe(2 + 6);
  });

  test.each(PROVIDERS)("a failure on %s names its cause, and is not retried", async (provider) => {
    const mock = await mockForTest(provider);
    const words = { auth: /key/, model: /model/, quota: /credit/ };
    for (const [reason, reply] of FINAL[provider]) {
      mock.script = () => reply;
      await expect(addPlayer(mock)).rejects.toThrow(words[reason as keyof typeof words]);
    }
    expect(mock.calls).toHaveLength(FINAL[provider].length);
    await expect(addPlayer(mock, { api_key: "sk-another-key" })).rejects.toThrow(/key/);
    await expect(addPlayer(mock, { base_url: `${mock.origin}/wrong` })).rejects.toThrow(/address/);
  });

  test("a model that is missing or not for chat is a model error", async () => {
    const [hosted, local] = [await mockForTest("openai"), await mockForTest("compatible")];
    await expect(addPlayer(hosted, { model: "gpt-5-pro" })).rejects.toThrow("no model gpt-5-pro");
    await expect(addPlayer(local, { model: "not-pulled" })).rejects.toThrow("no model not-pulled");
  });

  test("a reply with no text passes, Gemini stores nothing, and a local server gets no Authorization", async () => {
    const [local, gemini] = [await mockForTest("compatible"), await mockForTest("gemini")];
    local.key = "";
    local.script = () => completion({ content: null }, "length");
    await addPlayer(local);
    await addPlayer(gemini);
    expect(gemini.calls[0].body).toMatchObject({ store: false });
  });

  test("it waits 15 seconds, or 60 for a local server", async () => {
    for (const [provider, limit] of [
      ["grok", 15_000],
      ["compatible", 60_000],
    ] as const) {
      const [mock, clock] = [await mockForTest(provider), new FakeClock()];
      mock.script = () => {
        clock.advance(limit - 1);
        return "";
      };
      await addPlayer(mock, {}, clock);
      mock.script = () => {
        clock.advance(limit);
        return STALL;
      };
      await expect(addPlayer(mock, {}, clock)).rejects.toThrow("in time");
    }
  });

  test("a redirect is not followed, so the key reaches no other server", async () => {
    const [mock, other] = [await mockForTest("gemini"), await mockForTest("gemini")];
    mock.script = () => ({ status: 307, headers: { Location: `${other.origin}/v1beta/interactions` }, body: "" });
    await expect(addPlayer(mock)).rejects.toThrow("redirects");
    expect([...other.calls, ...other.rejected]).toEqual([]);
  });
});

test("a base URL may come with or without its version and slash, and may hold no secret", () => {
  for (const base_url of ["http://127.0.0.1:8080", "http://127.0.0.1:8080/", "http://127.0.0.1:8080/v1/"])
    expect(baseUrlOf({ provider: "compatible", base_url })).toBe("http://127.0.0.1:8080/v1");
  expect(baseUrlOf({ provider: "gemini", base_url: "http://127.0.0.1:1" })).toBe("http://127.0.0.1:1/v1beta");
  for (const base_url of [
    "127.0.0.1:8080",
    "file:///v1",
    `http://a:${KEY}@127.0.0.1`,
    `http://127.0.0.1?key=${KEY}`,
    "",
  ])
    expect(() => baseUrlOf({ provider: "compatible", base_url })).toThrow(/address/);
});

test("the output limit leaves room for reasoning only where reasoning counts against it", async () => {
  const limit = async (provider: Provider, settings: object) => {
    const mock = await mockForTest(provider);
    await addPlayer(mock, settings);
    const body = mock.calls[0].body as ChatRequest & Partial<GeminiRequest>;
    return body.max_completion_tokens ?? body.max_tokens ?? body.generation_config?.max_output_tokens;
  };
  expect(await limit("openai", {})).toBe(512);
  expect(await limit("openai", { model: "gpt-5" })).toBe(4096);
  expect(await limit("openai", { thinking: "medium" })).toBe(16_384);
  expect(await limit("grok", { thinking: "high" })).toBe(512);
  expect(await limit("gemini", {})).toBe(4096);
  expect(await limit("compatible", {})).toBe(1024);
});

test("from gpt-5.6 on, the system message and the stubs carry breakpoints, and the live turn does not", async () => {
  const mock = await mockForTest("openai");
  await ask((await addPlayer(mock, { model: "gpt-5.6" })).model);
  const { messages, prompt_cache_options } = mock.calls[1].body as ChatRequest;
  expect(prompt_cache_options).toEqual({ mode: "explicit" });
  expect(messages.map(({ content }) => JSON.stringify(content).includes("breakpoint"))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("usage is counted as each provider bills it, and guessed where there is none", async () => {
  const tokens = async (provider: Provider) => (await addPlayer(await mockForTest(provider))).model.meter.read().tokens;
  expect(await tokens("openai")).toEqual({ input: 2100, cached: 1920, output: 24 });
  expect(await tokens("grok")).toEqual({ input: 2100, cached: 1920, output: 24 + 10 });
  expect(await tokens("gemini")).toEqual({ input: 62, cached: 7, output: 171 + 297 });
  expect((await tokens("compatible")).input).toBeGreaterThan(20);
});

describe("during play", () => {
  test("a fault is retried once", async () => {
    const mock = await mockForTest("grok");
    const { model } = await addPlayer(mock);
    mock.script = () => ({ status: 503, headers: { "Retry-After": "0" }, body: "" });
    expect(await ask(model)).toMatchObject({ reason: "server" });
    expect(mock.calls).toHaveLength(1 + 2);
    mock.script = () => (mock.calls.length === 4 ? { status: 503, body: "" } : move(3));
    expect(await ask(model)).toMatchObject({ text: move(3) });
    expect(new Set(mock.calls.map(({ headers }) => headers["x-grok-conv-id"]?.length))).toEqual(new Set([36]));
  });

  test.each([() => "30", () => new Date(Date.now() + 30_000).toUTCString()])(
    "after a Retry-After that does not fit the turn, nothing is sent until it has passed",
    async (wait) => {
      const [mock, clock] = [await mockForTest("openai"), new FakeClock()];
      const { model } = await addPlayer(mock, {}, clock);
      mock.script = () => ({ ...openaiError(429, "rate_limit_exceeded"), headers: { "Retry-After": wait() } });
      const turn = () => ask(model, {}, new Deadline(clock, 10_000));
      await turn();
      clock.advance(15_000);
      expect(await turn()).toMatchObject({ reason: "rate_limit" });
      expect(mock.calls).toHaveLength(2);
      mock.script = () => move(1);
      clock.advance(15_000);
      expect(await turn()).toMatchObject({ text: move(1) });
    },
  );

  test("a turn with no time limit does not wait out an hour's Retry-After", async () => {
    const mock = await mockForTest("openai");
    const { model } = await addPlayer(mock);
    mock.script = () => ({ ...openaiError(429, "rate_limit_exceeded"), headers: { "Retry-After": "3600" } });
    expect([await ask(model), await ask(model)]).toMatchObject([{ reason: "rate_limit" }, { reason: "rate_limit" }]);
    expect(mock.calls).toHaveLength(2);
  });

  test.each(PROVIDERS)("%s is not called again after a key, credit or model error", async (provider) => {
    for (const [reason, reply] of FINAL[provider]) {
      const mock = await mockForTest(provider);
      const { model } = await addPlayer(mock);
      mock.script = () => reply;
      expect([await ask(model), await ask(model)]).toMatchObject([{ reason }, { reason }]);
      expect(mock.calls).toHaveLength(2);
    }
  });

  test.each([LOST_CHAIN, geminiError(404, "not_found")])("a lost chain is reopened from the stubs", async (error) => {
    const mock = await mockForTest("gemini");
    const { model } = await addPlayer(mock);
    mock.script = ({ body }) => ((body as GeminiRequest).previous_interaction_id ? error : move(1));
    expect(await ask(model, { chain: "v1_0" })).toMatchObject({ text: move(1), id: "v1_1" });
    expect(mock.calls.slice(1).map(({ turn }) => turn)).toEqual(["Now", expect.stringContaining(move(2))]);
    expect(model.stopped).toBeNull();
  });
});
