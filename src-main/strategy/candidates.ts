/** The hands that a seat's legal actions lead to. */
import { copyHand, removeTile, tilesOf } from "../../src-shared/hand/hand";
import { meldOf } from "../../src-shared/hand/meld";
import { type Action, type DiscardAction, type MeldAction, discardAction } from "../../src-shared/table/actions";
import { kuikaeKinds } from "../../src-shared/table/calls";
import { canDeclareWith } from "../../src-shared/table/riichi";
import { type Kind, NORTH, type Tile, kindOf, tileOf } from "../../src-shared/tiles/tile";
import type { Holding, Situation } from "./situation";

/** A hand that waits for its next tile. */
export interface Candidate {
  /** The actions that leave this hand: a discard, its tsumogiri twin and a riichi with it all share one. */
  choices: { action: Action; discard: DiscardAction | null }[];
  holding: Holding;
  /** The holding before the discard. Candidates that share it share a plan. */
  source: Holding;
  /** The tile that an opponent could win on. */
  released: Tile | null;
  /** How much sooner than after a discard the next draw comes, in turns. */
  headStart: number;
}

export const isCall = ({ type }: Action): boolean => type === "chi" || type === "pon";
export const isKanAction = ({ type }: Action): boolean => type === "ankan" || type === "kakan" || type === "daiminkan";
export const releasedKind = ({ released }: Candidate): Kind | null => (released === null ? null : kindOf(released));

function without({ hand, melds, kita }: Holding, tiles: readonly Tile[]): Holding {
  const rest = copyHand(hand);
  for (const tile of tiles) removeTile(rest, tile);
  return { hand: rest, melds, kita };
}

function afterMeld({ me, table, player }: Situation, { type, pai, consumed }: MeldAction): Holding {
  const own = type === "ankan" || type === "kakan";
  const meld = meldOf(type, type === "ankan" ? consumed.slice() : [pai, ...consumed], own ? player : table.turn);
  const others = me.melds.filter((old) => type !== "kakan" || old.type !== "pon" || old.kind !== meld.kind);
  return { ...without(me, type === "kakan" ? [pai] : consumed), melds: [...others, meld] };
}

function discards({ me, rules, legal_actions }: Situation): Candidate[] {
  const offered = legal_actions.filter((action) => action.type === "dahai");
  const reach = legal_actions.find(({ type }) => type === "reach");
  return [...new Set(offered.map(({ pai }) => pai))].map((tile) => {
    // The drawn copy goes first, because it shows the table less.
    const copies = offered.filter(({ pai }) => pai === tile).reverse();
    const declared =
      reach && canDeclareWith(me, kindOf(tile), rules) ? copies.map((discard) => ({ action: reach, discard })) : [];
    const choices = [...copies.map((action) => ({ action, discard: null })), ...declared];
    return { choices, holding: without(me, [tile]), source: me, released: tile, headStart: 0 };
  });
}

function calls(situation: Situation, action: MeldAction): Candidate[] {
  const source = afterMeld(situation, action);
  const banned = kuikaeKinds(action.pai, action.consumed[0], action.consumed[1], situation.rules);
  return [...new Set(tilesOf(source.hand))]
    .filter((tile) => !banned.includes(kindOf(tile)))
    .map((tile) => {
      const choices = [{ action, discard: discardAction(tile, false) }];
      return { choices, holding: without(source, [tile]), source, released: tile, headStart: 0 };
    });
}

/** Winning, aborting and showing the hand leave none. */
export function candidatesOf(situation: Situation): Candidate[] {
  const { me, table, player, rules, legal_actions } = situation;
  const waiting = (action: Action, holding: Holding, released: Tile | null, headStart: number): Candidate[] => [
    { choices: [{ action, discard: null }], holding, source: holding, released, headStart },
  ];
  const others = legal_actions.flatMap((action) => {
    if ("consumed" in action) {
      if (isCall(action)) return calls(situation, action);
      return waiting(action, afterMeld(situation, action), action.type === "kakan" ? action.pai : null, 1);
    }
    if (action.type === "kita")
      return waiting(action, { ...without(me, [tileOf(NORTH)]), kita: me.kita + 1 }, tileOf(NORTH), 1);
    if (action.type !== "none") return [];
    return waiting(action, me, null, ((table.turn - player + rules.players) % rules.players) / rules.players);
  });
  return [...discards(situation), ...others];
}
