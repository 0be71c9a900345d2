/** Games among bots and the host's own players, with no people. Each is a room that nobody can enter. */
import { randomBytes } from "node:crypto";
import type { PresetName } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { Room } from "../lobby/room";
import type { Outcome } from "../lobby/room-game";
import { DEFAULT_SETTINGS } from "../lobby/room-settings";
import type { Services } from "../lobby/services";
import type { Ai } from "../seats/kinds";

export interface Match {
  preset: PresetName;
  rules: Rules;
  /** By seat. */
  players: readonly Ai[];
  seed?: string;
}

export class Tables {
  private readonly rooms = new Set<Room>();

  constructor(private readonly services: () => Services) {}

  /** Resolves once the game is in the library. Throws a `Refusal` at once if it cannot start. */
  play({ preset, rules, players, seed }: Match): Promise<Outcome> {
    const services = this.services();
    let finish = (_outcome: Outcome): void => {};
    const finished = new Promise<Outcome>((resolve) => {
      finish = resolve;
    });
    // No code that a person can type has small letters.
    const room: Room = new Room(`bots-${randomBytes(4).toString("hex")}`, services.sessions.ownerId, services, () => {
      if (!room.game) return;
      this.rooms.delete(room);
      finish(room.game.outcome);
    });
    const options = {
      ...DEFAULT_SETTINGS.options,
      preset,
      length: rules.length,
      pace: "instant",
      seating: "arranged",
    } as const;
    room.settings = { options, rules, seed };
    for (const ai of players) room.addAi(ai);
    room.start();
    this.rooms.add(room);
    return finished;
  }

  async close(): Promise<void> {
    await Promise.all([...this.rooms].map((room) => room.close()));
  }
}
