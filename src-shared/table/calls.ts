/** Chi, pon and daiminkan, and the discards that they rule out. */
import { type Hand, copiesOf, tilesOfKind } from "../hand/hand";
import type { Rules } from "../rules/schema";
import { type Kind, type Tile, isFive, isHonor, kindOf, rankOf, tileOf } from "../tiles/tile";
import type { Action } from "./actions";

/** Kuikae: the kinds that may not be discarded straight after calling `pai` with these two tiles. */
export function kuikaeKinds(pai: Tile, first: Tile, second: Tile, rules: Rules): Kind[] {
  const [called, low, high] = [kindOf(pai), kindOf(first), kindOf(second)];
  const banned = rules.ban_kuikae ? [called] : [];
  if (rules.ban_suji_kuikae && high === low + 1) {
    if (called < low && rankOf(high) < 9) banned.push(high + 1);
    if (called > high && rankOf(low) > 1) banned.push(low - 1);
  }
  return banned;
}

function addCall(
  actions: Action[],
  type: "chi" | "pon",
  hand: Hand,
  pai: Tile,
  first: Tile,
  second: Tile,
  rules: Rules,
): void {
  let discardable = hand.size - 2;
  for (const kind of kuikaeKinds(pai, first, second, rules))
    discardable -= hand.counts[kind] - (kind === kindOf(first) ? 2 : 0);
  if (discardable > 0) actions.push({ type, pai, consumed: [first, second] });
}

/** One for each different pair: with a red five and without. */
export function addPons(actions: Action[], hand: Hand, pai: Tile, rules: Rules): void {
  if (hand.counts[kindOf(pai)] < 2) return;
  const tiles = tilesOfKind(hand, kindOf(pai));
  addCall(actions, "pon", hand, pai, tiles[0], tiles[1], rules);
  if (tiles.length === 3 && tiles[0] !== tiles[2]) addCall(actions, "pon", hand, pai, tiles[1], tiles[2], rules);
}

export function addDaiminkan(actions: Action[], hand: Hand, pai: Tile): void {
  if (hand.counts[kindOf(pai)] === 3)
    actions.push({ type: "daiminkan", pai, consumed: tilesOfKind(hand, kindOf(pai)) });
}

function addChisWith(actions: Action[], hand: Hand, pai: Tile, low: Kind, high: Kind, rules: Rules): void {
  if (hand.counts[low] === 0 || hand.counts[high] === 0) return;
  for (let first = tileOf(low); first <= tileOf(low, isFive(low)); first++) {
    for (let second = tileOf(high); second <= tileOf(high, isFive(high)); second++) {
      if (copiesOf(hand, first) > 0 && copiesOf(hand, second) > 0)
        addCall(actions, "chi", hand, pai, first, second, rules);
    }
  }
}

/** With the called tile highest, in the middle, then lowest. */
export function addChis(actions: Action[], hand: Hand, pai: Tile, rules: Rules): void {
  const kind = kindOf(pai);
  if (isHonor(kind)) return;
  const rank = rankOf(kind);
  if (rank >= 3) addChisWith(actions, hand, pai, kind - 2, kind - 1, rules);
  if (rank >= 2 && rank <= 8) addChisWith(actions, hand, pai, kind - 1, kind + 1, rules);
  if (rank <= 7) addChisWith(actions, hand, pai, kind + 1, kind + 2, rules);
}
