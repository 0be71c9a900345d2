/** The add-seat form as it was last left, so that the next seat is two clicks away. The key is no part of it. */
import { create } from "zustand";
import { persist } from "zustand/middleware";
import {
  DEFAULT_MOVE_MS,
  DEFAULT_TOKEN_BUDGET,
  type KeylessSettings,
  type Provider,
} from "../../src-shared/protocol/llm";

export type Draft = KeylessSettings & { base_url: string };

/** Model ids go stale within months, so these are only a start. */
export const STARTING_POINTS: Record<Provider, Pick<Draft, "model" | "base_url">> = {
  openai: { model: "gpt-5.4-mini", base_url: "" },
  grok: { model: "grok-4.3", base_url: "" },
  gemini: { model: "gemini-3.5-flash-lite", base_url: "" },
  compatible: { model: "", base_url: "http://127.0.0.1:11434/v1" },
};

export const LOCAL_SERVERS = {
  Ollama: STARTING_POINTS.compatible.base_url,
  "llama.cpp": "http://127.0.0.1:8080/v1",
  "LM Studio": "http://127.0.0.1:1234/v1",
};

const FIRST_DRAFT: Draft = {
  provider: "openai",
  ...STARTING_POINTS.openai,
  persona: "cheerful",
  language: "en",
  thinking: "minimal",
  token_budget: DEFAULT_TOKEN_BUDGET,
  move_ms: DEFAULT_MOVE_MS,
};

export const useDraft = create(persist(() => FIRST_DRAFT, { name: "tenbou.llm" }));

export const changeDraft = (change: Partial<Draft>): void => useDraft.setState(change);
