import { addKind, copyHand, removeKind } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import { ukeire } from "../../src-shared/hand/waits";
import { type Action, type DiscardAction, defaultAction } from "../../src-shared/table/actions";
import { isGenbutsu } from "../../src-shared/table/furiten";
import { doraKinds } from "../../src-shared/table/win";
import { type Kind, isHonor, isOrphan, isRed, kindOf } from "../../src-shared/tiles/tile";
import { type PublicGameView, unseenCounts } from "./view";

const TAKEN_ON_SIGHT: readonly Action["type"][] = ["hora", "kita", "reach"];

/** 0 for a tile that no riichi can win on, and more the more waits it fits. */
function danger({ player, table }: PublicGameView, kind: Kind, unseen: readonly number[]): number {
  const threats = table.players.filter((other, seat) => seat !== player && other.riichi !== "none" && !isGenbutsu(other, kind));
  if (isHonor(kind)) return threats.length * (1 + unseen[kind]);
  return threats.length * (isOrphan(kind) ? 5 : 8);
}

/** Wins, declares riichi, discards for the widest ukeire, and folds against a riichi when it is not tenpai. */
export function decide(view: PublicGameView): Action {
  const { player, table, rules, legal_actions: legal } = view;
  for (const type of TAKEN_ON_SIGHT) {
    const action = legal.find((offered) => offered.type === type);
    if (action) return action;
  }
  const discards = legal.filter((action): action is DiscardAction => action.type === "dahai");
  if (discards.length <= 1) return defaultAction(legal);

  const hand = copyHand(table.players[player].hand);
  const folding = shanten(hand) > 0;
  const unseen = unseenCounts(view);
  const dora = doraKinds(table.indicators, rules);
  const ranked = discards.map((action) => {
    const kind = kindOf(action.pai);
    removeKind(hand, kind);
    const [distance, width] = [shanten(hand), ukeire(hand).reduce((sum, useful) => sum + unseen[useful], 0)];
    addKind(hand, kind);
    const worth = (dora.includes(kind) || isRed(action.pai) ? 3 : 0) + (isHonor(kind) ? 0 : isOrphan(kind) ? 1 : 2);
    return { action, risk: folding ? danger(view, kind, unseen) : 0, distance, width, worth };
  });
  ranked.sort((a, b) => a.risk - b.risk || a.distance - b.distance || b.width - a.width || a.worth - b.worth);
  return ranked[0].action;
}
