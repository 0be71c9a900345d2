import { waits } from "../hand/waits";
import { type Kind, kindOf } from "../tiles/tile";
import type { PlayerState } from "./state";

export function inRiver(player: PlayerState, kind: Kind): boolean {
  return player.river.some(({ tile }) => kindOf(tile) === kind);
}

/** A tile that this player can never ron as things stand: it is in their river, or they let it pass. */
export function isGenbutsu(player: PlayerState, kind: Kind): boolean {
  return player.passed.includes(kind) || inRiver(player, kind);
}

/** All three furitens, for a hand that is waiting for a tile. */
export function isFuriten(player: PlayerState): boolean {
  return waits(player.hand).some((kind) => isGenbutsu(player, kind));
}
