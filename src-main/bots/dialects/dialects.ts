import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { Bot, DialectName } from "../../../src-shared/protocol/lab";
import { PRESETS, type PresetName } from "../../../src-shared/rules/presets";
import type { Rules } from "../../../src-shared/rules/schema";
import { tileSet } from "../../../src-shared/rules/wall";
import { kindOf } from "../../../src-shared/tiles/tile";
import type { Dialect, Mouthpiece, Seating } from "./dialect";
import { MjaiApp } from "./mjai-app";
import { Mjsonp } from "./mjsonp";
import { Mortal } from "./mortal";
import { RiichiLab } from "./riichilab";

export const DIALECTS: Record<DialectName, new (line: Mouthpiece, seating: Seating) => Dialect> = {
  riichilab: RiichiLab,
  mjsonp: Mjsonp,
  "mjai.app": MjaiApp,
  mortal: Mortal,
};

export const isProgram = ({ dialect }: Bot): boolean => dialect === "mjai.app" || dialect === "mortal";

/** The rules that a bot assumes, since no dialect tells it any. */
export const presetFor = ({ players }: Pick<Bot, "players">): PresetName => (players === 3 ? "tenhou-3p" : "tenhou");

function wallShape(rules: Rules): object {
  const { tiles, live } = tileSet(rules);
  return { kinds: tiles.map(kindOf), live };
}

/** Throws a `Refusal` if the bot's dialect has no way to tell it of these rules. */
export function requireExpressible(bot: Bot, rules: Rules): void {
  const usual = PRESETS[presetFor(bot)];
  const differences = {
    players: rules.players !== bot.players,
    wall: !isDeepStrictEqual(wallShape(rules), wallShape(usual)),
    redFives: bot.dialect === "riichilab" && !isDeepStrictEqual(rules.red_fives, usual.red_fives),
    dora: !rules.dora,
    riichiStick: rules.riichi_stick !== usual.riichi_stick,
    nukidora: rules.nukidora && !usual.nukidora,
    bustAtOnce: rules.bust === "at_once",
  };
  const [first] = (Object.keys(differences) as (keyof typeof differences)[]).filter((key) => differences[key]);
  if (first)
    throw new Refusal(`bots.refusals.${first}`, { name: bot.name, plays: bot.players, players: rules.players });
}
