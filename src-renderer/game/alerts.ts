import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { GameView } from "../../src-shared/protocol/server";
import type { GameEvent } from "../../src-shared/table/events";
import { type Sound, play } from "../settings/sound";
import { callOf } from "../table/words";

const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  start_kyoku: "deal",
  dahai: "discard",
  reach: "riichi",
  hora: "win",
  ryukyoku: "noWin",
};

function soundOf(event: GameEvent, you: number | null): Sound | undefined {
  if (event.type === "tsumo") return event.actor === you ? "draw" : undefined;
  return SOUNDS[event.type] ?? (callOf(event) && "call");
}

/** Sounds for what happens, and a tab title that calls back a player who is looking at something else. */
export function useAlerts({ you, request, observation }: GameView, events: readonly GameEvent[]): void {
  const { t } = useTranslation();
  useEffect(() => {
    for (const sound of new Set(events.flatMap((event) => soundOf(event, you) ?? []))) play(sound);
  }, [events, you]);

  const asked = observation.results.length === 0 ? request?.request_id : undefined;
  const hasButtons = request?.possible_actions.some(({ type }) => type !== "dahai");
  useEffect(() => {
    if (asked === undefined) return undefined;
    if (hasButtons || document.hidden) play("prompt");
    document.title = `${t("table.yourMove")} · ${t("ui.name")}`;
    return () => {
      document.title = t("ui.name");
    };
  }, [asked, hasButtons, t]);
}
