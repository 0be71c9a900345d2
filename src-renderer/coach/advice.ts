import { useEffect } from "react";
import { create } from "zustand";
import type { Advice, Choice } from "../../src-shared/protocol/review";
import type { AdviceMessage } from "../../src-shared/protocol/server";
import { onMessage, send } from "../connection/socket";
import { type Connection, useConnection } from "../connection/store";
import { useSettings } from "../ui/settings";

const useLatest = create<{ advice: AdviceMessage | null }>(() => ({ advice: null }));

/** The open request, if it leaves anything to choose. */
function choiceOf({ game, answered }: Connection): number | null {
  const request = game?.request;
  return request && request.possible_actions.length > 1 && request.request_id !== answered ? request.request_id : null;
}

export const useCoachAllowed = (): boolean =>
  useConnection(({ lobby, game }) => lobby?.options.coach === true && game !== null && game.you !== null);

export function useCoached(): boolean {
  const wanted = useSettings((settings) => settings.coach);
  return useCoachAllowed() && wanted;
}

export function useAdvice(): Advice | "thinking" | "idle" {
  const choice = useConnection(choiceOf);
  const { advice } = useLatest();
  if (choice === null) return "idle";
  return advice?.request_id === choice ? advice : "thinking";
}

/** Puts each choice to the coach while it is on, and gives what the coach would play. */
export function useSuggestion(): Choice | null {
  const reachable = useConnection(({ link, lobby }) => link === "open" && lobby?.status === "playing");
  const asking = useCoached() && reachable;
  const choice = useConnection(choiceOf);
  // The first question marks the seat as coached. If it waited for a choice, it could give away a claim.
  useEffect(() => {
    if (asking) send({ type: "ask_coach" });
  }, [asking]);
  useEffect(() => {
    if (!asking || choice === null) return undefined;
    send({ type: "ask_coach" });
    const stop = onMessage((message) => {
      if (message.type === "advice" && message.request_id === choice) useLatest.setState({ advice: message });
    });
    return () => {
      stop();
      useLatest.setState({ advice: null });
    };
  }, [asking, choice]);
  const advice = useAdvice();
  return typeof advice === "string" ? null : advice.choices[0];
}
