import { type TextKey, i18n, translate } from "../../src-shared/i18n/translate";
import type { BotStatus } from "../../src-shared/protocol/lab";
import type { Words } from "../../src-shared/protocol/ledger";

export const sentence = ({ key, params }: Words): string =>
  i18n.exists(key) ? translate(key as TextKey, params) : key;

export const formatMs = (value: number): string => translate("lab.milliseconds", { value });
export const formatDuration = (ms: number): string =>
  ms < 1000 ? formatMs(ms) : translate("lab.seconds", { value: ms / 1000 });

export const socketUrl = (path: "validate" | "ranked"): string => `${location.origin.replace("http", "ws")}/ws/${path}`;

export function describeBot({ state, dialect, players, echoes_ids }: BotStatus): string {
  const keys: TextKey[] = [`lab.state.${state}`, `lab.dialect.${dialect}`];
  if (players === 3) keys.push("lab.threePlayers");
  if (dialect === "riichilab" && echoes_ids !== null) keys.push(echoes_ids ? "lab.echoesIds" : "lab.sendsNoIds");
  return keys.map((key) => translate(key)).join(" · ");
}
