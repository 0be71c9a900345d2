/** Actions as they travel: in MJAI form, with tiles by name. */
import { z } from "zod";
import { type Action, discardAction, sameAction } from "../table/actions";
import { mjaiName, tileNamed } from "../tiles/notation";
import { NORTH, type Tile, kindOf, sortTiles } from "../tiles/tile";
import { mjaiNames } from "./mjai-event";

const tile = z.string().transform((name, context): Tile => {
  const named = tileNamed(name);
  if (named === undefined) context.addIssue({ code: "custom", message: "Expected a tile such as 3m, 5pr or E" });
  return named ?? z.NEVER;
});

/** A reply may leave out whatever the offer already settles. Other fields, such as `actor`, are ignored. */
export const replySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("dahai"), pai: tile, tsumogiri: z.boolean().nullish() }),
  z.object({
    type: z.enum(["chi", "pon", "daiminkan", "ankan", "kakan"]),
    pai: tile.nullish(),
    consumed: z.array(tile).min(2).max(4).transform(sortTiles),
  }),
  z.object({ type: z.literal("kita"), pai: tile.nullish() }),
  z.object({ type: z.enum(["hora", "reach", "ryukyoku", "tenpai", "none"]) }),
]);

/** What a seat asked for, which may or may not be legal. Every `Action` is also a `Reply`. */
export type Reply = z.output<typeof replySchema> | Action;

/** An entry of `possible_actions`. */
export const mjaiActionSchema = z.object({
  type: z.enum([
    "dahai",
    "chi",
    "pon",
    "daiminkan",
    "ankan",
    "kakan",
    "kita",
    "hora",
    "reach",
    "ryukyoku",
    "tenpai",
    "none",
  ]),
  actor: z.number().int().optional(),
  pai: z.string().optional(),
  consumed: z.string().array().optional(),
  tsumogiri: z.boolean().optional(),
});
export type MjaiAction = z.infer<typeof mjaiActionSchema>;

/** `tsumogiri` is left out: it only picks between equal tiles, and a reply may add it. */
export function toMjai(action: Action, actor: number): MjaiAction {
  const { type } = action;
  if (type === "dahai") return { type, actor, pai: mjaiName(action.pai) };
  if (type === "kita") return { type, actor, pai: "N" };
  if (!("consumed" in action)) return { type, actor };
  return { type, actor, pai: mjaiName(action.pai), consumed: mjaiNames(action.consumed) };
}

/** A move with all that was said about it, `tsumogiri` included. */
export function attemptOf(reply: Reply, actor: number): MjaiAction {
  const attempt: MjaiAction = { type: reply.type, actor };
  if ("pai" in reply && typeof reply.pai === "number") attempt.pai = mjaiName(reply.pai);
  if ("consumed" in reply) attempt.consumed = mjaiNames(reply.consumed);
  if ("tsumogiri" in reply && typeof reply.tsumogiri === "boolean") attempt.tsumogiri = reply.tsumogiri;
  return attempt;
}

/** The legal action that a reply means, if there is one. */
export function matchReply(reply: Reply, legal: readonly Action[]): Action | undefined {
  const offered = (wanted: Action): Action | undefined => legal.find((action) => sameAction(action, wanted));
  if (reply.type === "dahai") {
    const tsumogiri = reply.tsumogiri ?? true;
    return offered(discardAction(reply.pai, tsumogiri)) ?? offered(discardAction(reply.pai, !tsumogiri));
  }
  if (reply.type === "kita" && "pai" in reply && typeof reply.pai === "number" && kindOf(reply.pai) !== NORTH) return;
  if (!("consumed" in reply)) return offered({ type: reply.type });
  const named = reply.type === "ankan" ? null : reply.pai;
  return legal.find((action) => "consumed" in action && sameAction(action, { ...reply, pai: named ?? action.pai }));
}
