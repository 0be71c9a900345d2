import { useEffect, useState } from "react";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { ActionRequest } from "../../src-shared/protocol/server";
import type { Tile } from "../../src-shared/tiles/tile";
import { answer } from "../connection/socket";
import { useConnection } from "../connection/store";
import { type Choice, offers, tilesNamed } from "./choices";

/** The open request, and how far the player has got with answering it. */
export interface Turn {
  /** Null once it has been answered, and during a pause. */
  request: ActionRequest | null;
  /** Riichi or a call that has been chosen, but for its tiles. Nothing is sent yet, so it can be cancelled. */
  pending: Choice | null;
  discardable: Tile[];
  choose: (choice: Choice) => void;
  cancel: () => void;
  discard: (tile: Tile, tsumogiri: boolean) => void;
}

function discardOf(actions: readonly MjaiAction[], tile: Tile, tsumogiri: boolean): MjaiAction | undefined {
  const offered = actions.find(({ type, pai }) => type === "dahai" && tilesNamed([pai]).includes(tile));
  return offered && { ...offered, tsumogiri };
}

export function useTurn(): Turn {
  const request = useConnection(({ game, answered, lobby }) =>
    game?.request && game.request.request_id !== answered && !lobby?.paused ? game.request : null,
  );
  const [chosen, setChosen] = useState<{ id: number; choice: Choice } | null>(null);
  // Riichi is two requests to the host: the declaration, then the discard, which waits here for its turn.
  const [declared, setDeclared] = useState<{ id: number; tile: Tile; tsumogiri: boolean } | null>(null);
  useEffect(() => {
    if (!request || !declared) return;
    const action = discardOf(request.possible_actions, declared.tile, declared.tsumogiri);
    if (action && request.request_id === declared.id + 1) answer(action);
    setDeclared(null);
  }, [request, declared]);

  const actions = request?.possible_actions ?? [];
  const pending = chosen && chosen.id === request?.request_id ? chosen.choice : null;
  const inRiichi = pending?.name === "riichi";
  return {
    request,
    pending,
    discardable: tilesNamed(
      inRiichi ? request?.riichi_discards : actions.filter(({ type }) => type === "dahai").map(({ pai }) => pai),
    ),
    choose(choice) {
      if (choice.name !== "riichi" && choice.actions.length === 1) answer(choice.actions[0]);
      else if (request) setChosen({ id: request.request_id, choice });
    },
    cancel: () => setChosen(null),
    discard(tile, tsumogiri) {
      const action = inRiichi ? offers(actions, "reach") : discardOf(actions, tile, tsumogiri);
      if (!action || !request) return;
      answer(action);
      if (inRiichi) setDeclared({ id: request.request_id, tile, tsumogiri });
    },
  };
}
