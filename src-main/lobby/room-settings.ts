import type { CheckedMessage } from "../../src-shared/protocol/client";
import type { RoomOptions } from "../../src-shared/protocol/server";
import { PRESETS } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { DEFAULT_CLOCKS } from "../match/seat";

export type SetOptions = Extract<CheckedMessage, { type: "set_options" }>;

export interface RoomSettings {
  options: RoomOptions;
  rules: Rules;
  /** A length that the host picked outlasts a change of preset. */
  pickedLength?: Rules["length"];
  /** Deals an earlier game's walls again. No client message can set it. */
  seed?: string;
}

export const DEFAULT_SETTINGS: RoomSettings = {
  options: {
    preset: "tenhou",
    rules: {},
    length: PRESETS.tenhou.length,
    clock: DEFAULT_CLOCKS.person,
    pace: "normal",
    round_wait_ms: 30_000,
    cover: "dummy",
    seating: "arranged",
    coach: false,
  },
  rules: PRESETS.tenhou,
};

/** Throws a `Refusal` if the result would be a game that cannot be played. */
export function changeSettings(current: RoomSettings, message: SetOptions): RoomSettings {
  const { type: _type, ...change } = message;
  const preset = change.preset ?? current.options.preset;
  const { length, ...overrides } = change.rules ?? (change.preset ? {} : current.options.rules);
  const pickedLength = change.length ?? length ?? current.pickedLength;
  const rules = resolveRules(preset, { ...overrides, length: pickedLength ?? PRESETS[preset].length });
  return { options: { ...current.options, ...change, rules: overrides, length: rules.length }, rules, pickedLength };
}
