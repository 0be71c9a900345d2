/** majiang-ai as a client that knows only what the wire tells it. */
import { Fields } from "../../src-main/replays/formats/mjai-fields";
import { moveOf } from "../../src-main/replays/formats/mjai-round";
import type { RequestAction } from "../../src-shared/protocol/bot";
import { attemptOf, replySchema } from "../../src-shared/protocol/mjai-action";
import { type Action, discardAction } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import { MajiangPlayer } from "../bench/majiang-player";
import { type Policy, observationOf } from "./wire-bot";

/** Null for a frame that moves no tile. */
export function eventIn(text: string): GameEvent | null {
  const frame = JSON.parse(text);
  const fields = new Fields(frame, 4);
  if (frame.type !== "start_kyoku") return moveOf(frame.type, fields) as GameEvent | null;
  const { type, bakaze, oya, honba, kyotaku, scores } = frame;
  const start = { wind: "ESWN".indexOf(bakaze), dealer: oya, honba, sticks: kyotaku, scores };
  return { type, ...start, hands: fields.hands("tehais"), indicator: fields.tile("dora_marker"), live: 70 };
}

function offersIn(request: RequestAction): Action[] {
  const { _legal_actions, drawn_tile } = observationOf(request);
  return request.possible_actions.map((offer, nth) => {
    const move = replySchema.parse(offer);
    return move.type === "dahai" ? discardAction(move.pai, _legal_actions[nth].tile === drawn_tile) : (move as Action);
  });
}

/** For one game. It reads the events in each observation, and not the streamed ones. */
export function majiangPolicy(): Policy {
  let player: MajiangPlayer | undefined;
  return (request) => {
    const { player_id, events } = observationOf(request);
    player ??= new MajiangPlayer(player_id);
    for (const event of events.map(eventIn)) if (event) player.observe(event);
    return attemptOf(player.choose(offersIn(request)), player_id);
  };
}
