import { Refusal } from "../../src-shared/i18n/refusal";
import type { CheckedMessage } from "../../src-shared/protocol/client";
import { differences } from "../../src-shared/rules/resolve";
import { branchAt } from "../replays/branch/branch";
import type { Sender } from "./commands";

type PlayFromHere = Extract<CheckedMessage, { type: "play_from_here" }>;

/** Opens a room in which the sender has one seat of a saved game, and the rule-based player has the others. */
export function playFromHere({ person, isOwner, rooms }: Sender, message: PlayFromHere): void {
  const { name, replay_id, position, seat } = message;
  const { library, seatKinds } = rooms.services;
  if (!library.summary(replay_id, { personId: person.id, isOwner })) throw new Refusal("host.noSuchReplay");
  const record = library.record(replay_id);
  const { preset, rules } = record;
  if (seat >= rules.players) throw new Refusal("review.refusals.noSuchSeat", { seat, last: rules.players - 1 });
  const branch = branchAt(record, position);

  const room = rooms.create(person, name);
  room.setOptions({ type: "set_options", preset, rules: differences(preset, rules), clock: null });
  while (room.players.length < rules.players)
    room.addAi(seatKinds.rule_based.create({ type: "add_ai", ai_type: "rule_based" }));
  room.move(person.id, seat);
  room.start(branch);
}
