/** Takes up the games that were running when the host last stopped, however it stopped. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { SavedGame } from "../replays/journal-store";
import { OWNER } from "../replays/library";
import type { AddAi, Ai, SeatKinds } from "../seats/kinds";
import type { Player } from "./player";
import type { Rooms } from "./rooms";
import type { SavedRoom } from "./saved-room";

const RULE_BASED: AddAi = { type: "add_ai", ai_type: "rule_based" };

async function aiFrom(recipe: AddAi, kinds: SeatKinds): Promise<Ai> {
  try {
    const kind = kinds[recipe.ai_type];
    return kind.resume?.(recipe) ?? (await kind.create(recipe));
  } catch (error) {
    if (!(error instanceof Refusal) || recipe === RULE_BASED) throw error;
    return aiFrom(RULE_BASED, kinds);
  }
}

async function playerFrom(saved: SavedRoom["players"][number], rooms: Rooms): Promise<Player> {
  if (!("standsIn" in saved)) return rooms.personFor(saved);
  const { id, name, standsIn, recipe = RULE_BASED } = saved;
  return { id, name, standsIn, ai: await aiFrom(recipe, rooms.services.seatKinds) };
}

async function recover(game: SavedGame<SavedRoom>, rooms: Rooms): Promise<void> {
  const players = await Promise.all(game.room.players.map((saved) => playerFrom(saved, rooms)));
  const spectators = game.room.spectators.map((saved) => rooms.personFor(saved));
  rooms.restore(game, players, spectators);
  rooms.services.log.info({ game: game.header.id, replies: game.entries.length }, "A game was resumed");
}

export async function recoverGames(rooms: Rooms): Promise<void> {
  const { journals, library, log } = rooms.services;
  for (const id of journals.unfinished()) {
    try {
      // The host may have stopped between saving a game and dropping its journal.
      if (library.summary(id, OWNER)) journals.discard(id);
      else await recover(journals.read(id), rooms);
    } catch (error) {
      log.error({ err: error, game: id }, "A game could not be resumed; its journal is kept");
    }
  }
}
