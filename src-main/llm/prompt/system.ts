/// <reference path="../markdown.d.ts" />
/**
 * What is said once: who the model is, how a turn works, and every rule of the game. It holds nothing that changes.
 * OpenAI caches no prefix under 1024 tokens, so a shorter prompt than this would cost more.
 */
import { STICKERS } from "../../../src-shared/protocol/chat";
import type { Rules } from "../../../src-shared/rules/schema";
import { tileSet } from "../../../src-shared/rules/wall";
import { YAKU_IDS } from "../../../src-shared/scoring/yaku";
import { kindName } from "../../../src-shared/tiles/notation";
import type { Persona } from "../personas/persona";
import standingRules from "./standing-rules.md?raw";

function wallOf(rules: Rules): string {
  const { tiles, copies } = tileSet(rules);
  const unusual = copies.flatMap((count, kind) => (count === 4 ? [] : `${count} of ${kindName(kind)}`));
  return `Wall: ${tiles.length} tiles, ${[...unusual, `4 of each${unusual.length > 0 ? " other" : ""} kind`].join(", ")}.`;
}

function configuration(rules: Rules): string {
  const { wall: _wall, allowed_yaku, ...rest } = rules;
  const options = Object.entries(rest);
  const named = (state: boolean): string[] => options.flatMap(([name, value]) => (value === state ? name : []));
  const values = options.flatMap(([name, value]) =>
    typeof value === "boolean" ? [] : `${name} ${[value ?? "none"].flat().join("/")}`,
  );
  return [
    `Rules: ${values.join(", ")}.`,
    `On: ${named(true).join(", ") || "nothing"}.`,
    `Off: ${named(false).join(", ") || "nothing"}.`,
    wallOf(rules),
    `Allowed yaku: ${(allowed_yaku === "all" ? YAKU_IDS : allowed_yaku).join(" ")}.`,
  ].join("\n");
}

export function systemPrompt({ character }: Persona, rules: Rules): string {
  return [character, standingRules.trim().replace("{{stickers}}", STICKERS.join(", ")), configuration(rules)].join(
    "\n\n",
  );
}
