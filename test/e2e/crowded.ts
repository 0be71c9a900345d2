import { PRESETS, type PresetName } from "../../src-shared/rules/presets";
import type { GameEvent } from "../../src-shared/table/events";
import { HIDDEN, NORTH, tileOf } from "../../src-shared/tiles/tile";

/** More than any real round can put on a table: each seat has four open kans, Norths, a riichi and a full river. */
export function crowdedReplay(preset: PresetName) {
  const rules = PRESETS[preset];
  const seats = [...Array(rules.players).keys()];
  const scores = seats.map(() => 100_000);
  const hands = seats.map(() => Array(13).fill(HIDDEN));
  const events: GameEvent[] = [
    { type: "start_kyoku", wind: 1, dealer: 1, honba: 3, sticks: 2, scores, hands, indicator: 0, live: 170 },
  ];
  const draw = (actor: number) => events.push({ type: "tsumo", actor, pai: HIDDEN });
  const discard = (actor: number, pai: number) => {
    draw(actor);
    events.push({ type: "dahai", actor, pai, tsumogiri: pai % 3 === 0 });
  };
  for (const actor of seats) {
    for (let kan = 0; kan < 4; kan++) {
      const pai = tileOf(actor * 4 + kan);
      const target = (actor + 1 + (kan % (rules.players - 1))) % rules.players;
      discard(target, pai);
      events.push({ type: "daiminkan", actor, target, pai, consumed: [pai, pai, pai] });
    }
    if (rules.nukidora) {
      draw(actor);
      events.push({ type: "kita", actor, pai: tileOf(NORTH) });
    }
    for (let nth = 0; nth < (rules.players === 2 ? 48 : 24); nth++) {
      if (nth === 8) events.push({ type: "reach", actor });
      discard(actor, tileOf((nth * 7 + actor) % 34));
      if (nth === 8) events.push({ type: "reach_accepted", actor, cost: 1000 });
    }
  }
  draw(0);
  const players = seats.map((seat) => ({
    name: `A very long name no${seat}`,
    is_ai: false,
    score: 0,
    rank: seat + 1,
    result: 0,
  }));
  return {
    id: "crowded",
    finished_at: "2024-07-01T12:00:00Z",
    preset,
    length: "south",
    rounds: 1,
    players,
    you: 0,
    complete: false,
    title: "",
    starred: false,
    ledger: [],
    walls: null,
    rules,
    events,
  };
}
