import { addTile, handOf, removeTile } from "../hand/hand";
import { meldOf } from "../hand/meld";
import { kindOf } from "../tiles/tile";
import type { Call, Dahai, GameEvent, Hora, OwnKan, RoundResult, StartKyoku, Tsumo } from "./events";
import { type TableState, emptyTable, isFirstTurn, playerWith } from "./state";

/** The only code that moves a tile. It works in place, accepts hidden tiles, and trusts the event. */
export function apply(table: TableState, event: GameEvent): void {
  switch (event.type) {
    case "tsumo":
      draw(table, event);
      break;
    case "dahai":
      discard(table, event);
      break;
    case "chi":
    case "pon":
    case "daiminkan":
      call(table, event);
      break;
    case "ankan":
    case "kakan":
      declareKan(table, event);
      break;
    case "kita":
      removeTile(table.players[event.actor].hand, event.pai);
      table.players[event.actor].kita++;
      table.drawn = null;
      table.offer = event;
      break;
    case "dora":
      table.indicators.push(event.indicator);
      break;
    case "reach":
      table.players[event.actor].riichi = "declared";
      table.players[event.actor].doubleRiichi = isFirstTurn(table, event.actor);
      break;
    case "reach_accepted":
      table.players[event.actor].riichi = "accepted";
      table.players[event.actor].ippatsu = true;
      table.scores[event.actor] -= event.cost;
      table.sticks++;
      break;
    case "start_kyoku":
      deal(table, event);
      break;
    case "hora":
      showWin(table, event);
      settle(table, event);
      break;
    case "ryukyoku":
      event.hands.forEach((tiles, seat) => {
        if (tiles) table.players[seat].hand = handOf(tiles);
      });
      settle(table, event);
      break;
    case "end_kyoku":
      break;
    case "end_game":
      if (event.scores.some((score, seat) => score !== table.scores[seat])) table.sticks = 0;
      table.scores = event.scores.slice();
      table.final = event;
      break;
    default:
      event satisfies never;
  }
}

/** The table after a list of events that begins with a deal. */
export function fold(events: readonly GameEvent[]): TableState {
  const table = emptyTable([]);
  for (const event of events) apply(table, event);
  return table;
}

function deal(table: TableState, { wind, dealer, honba, sticks, scores, hands, indicator, live }: StartKyoku): void {
  Object.assign(table, emptyTable(scores), { wind, dealer, honba, sticks, live, turn: dealer });
  table.players = hands.map(playerWith);
  if (indicator !== null) table.indicators.push(indicator);
}

function draw(table: TableState, { actor, pai }: Tsumo): void {
  // With no tile on offer, this is either the dealer's first draw or the one after a daiminkan.
  table.rinshan = table.offer === null ? table.kans > 0 : table.offer.type !== "dahai";
  if (table.rinshan) interrupt(table);
  letOfferPass(table);
  addTile(table.players[actor].hand, pai);
  table.turn = actor;
  table.drawn = pai;
  table.live--;
}

/** Kans and kita interrupt at their replacement draw, because one that is robbed leaves ippatsu standing. */
function interrupt(table: TableState): void {
  table.uninterrupted = false;
  for (const player of table.players) player.ippatsu = false;
}

function letOfferPass(table: TableState): void {
  const { offer, players } = table;
  table.offer = null;
  // An ankan is not a chance to win that anyone turned down.
  if (offer === null || offer.type === "ankan") return;
  for (let seat = 0; seat < players.length; seat++) {
    if (seat !== offer.actor) players[seat].passed.push(kindOf(offer.pai));
  }
}

function discard(table: TableState, event: Dahai): void {
  const player = table.players[event.actor];
  removeTile(player.hand, event.pai);
  player.river.push({
    tile: event.pai,
    tsumogiri: event.tsumogiri,
    riichi: player.riichi === "declared",
    called: false,
  });
  player.ippatsu = false;
  if (player.riichi !== "accepted") player.passed = [];
  table.drawn = null;
  table.offer = event;
}

function call(table: TableState, { type, actor, target, pai, consumed }: Call): void {
  const player = table.players[actor];
  const { river } = table.players[target];
  river[river.length - 1].called = true;
  for (const tile of consumed) removeTile(player.hand, tile);
  player.melds.push(meldOf(type, [pai, ...consumed], target));
  if (type === "daiminkan") {
    table.kans++;
    player.kanFeeder = target;
  }
  letOfferPass(table);
  interrupt(table);
  table.turn = actor;
}

function declareKan(table: TableState, event: OwnKan): void {
  const player = table.players[event.actor];
  if (event.type === "ankan") {
    for (const tile of event.consumed) removeTile(player.hand, tile);
    player.melds.push(meldOf("ankan", event.consumed.slice(), event.actor));
  } else {
    removeTile(player.hand, event.pai);
    player.melds = player.melds.map((meld) =>
      meld.type === "pon" && meld.kind === kindOf(event.pai)
        ? meldOf("kakan", [...meld.tiles, event.pai], meld.from)
        : meld,
    );
  }
  player.kanFeeder = null;
  table.kans++;
  table.drawn = null;
  table.offer = event;
}

function showWin(table: TableState, { actor, target, hand, pai }: Hora): void {
  const selfDrawn = actor === target;
  table.players[actor].hand = handOf(selfDrawn ? [...hand, pai] : hand);
  if (selfDrawn) table.drawn = pai;
  table.sticks = 0;
}

function settle(table: TableState, result: RoundResult): void {
  table.scores = table.scores.map((score, seat) => score + result.deltas[seat]);
  table.results.push(result);
}
