import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { branchAt, gameAt } from "../../src-main/replays/branch/branch";
import { entryOf } from "../../src-main/replays/entry";
import { Library } from "../../src-main/replays/library";
import type { GameRecord, Replay } from "../../src-shared/protocol/replays";
import { fold } from "../../src-shared/table/apply";
import { drawsOf } from "../../src-shared/table/draws";
import type { GameEvent } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { hurriedClock } from "../kit/clock";
import { startTestHost, tempDir } from "../kit/host";
import { anyLegal, dice, playOut } from "../kit/play";
import { imported, playedRecord } from "../kit/records";

const seenBy = (events: readonly GameEvent[], seat: number) => events.map((event) => mask(event, seat));
const drawPositions = ({ events }: GameRecord) => [...events.keys()].filter((at) => events[at].type === "tsumo");
const roundUpTo = (events: readonly GameEvent[], position: number) =>
  events.slice(
    events.findLastIndex(({ type }, at) => type === "start_kyoku" && at <= position),
    position + 1,
  );
const resumed = (record: GameRecord, position: number) =>
  gameAt(JSON.parse(JSON.stringify(branchAt(record, position))), record.rules);

test.each(["tenhou", "tenhou-3p", "duel"] as const)(
  "under %s, any draw can be played on from, with or without the seed",
  (preset) => {
    const played = playedRecord("branch", preset, { length: "east" });
    for (const record of [played, { ...played, seed: null }]) {
      for (const position of drawPositions(record).filter((_, nth) => nth % 29 === 0)) {
        const game = resumed(record, position);
        expect(game.events).toEqual(roundUpTo(record.events, position));
        expect(playOut(game, anyLegal(dice("on"))).table.final).not.toBeNull();
      }
    }
  },
);

test("the tiles that the log shows come in the same order, and the others are shuffled", () => {
  const played = playedRecord("wall", "tenhou", { length: "single" });
  const record = { ...played, seed: null, events: played.events.slice(0, 60) };
  const { draws } = drawsOf(record.events);
  const [first, second] = [1, 2].map(() =>
    playOut(
      resumed(record, 1),
      ({ actions }) => actions.findLast(({ type }) => type === "dahai" || type === "none") ?? actions[0],
    ),
  );
  expect(drawsOf(first.events).draws.slice(0, draws.length)).toEqual(draws);
  expect(drawsOf(first.events).draws).not.toEqual(drawsOf(second.events).draws);
});

test.each(["tenhou", "tenhou-3p"] as const)(
  "a bot's own log under %s gets hands that fit all that it saw, riichi included",
  (preset) => {
    const played = playedRecord("hidden", preset);
    const record = { ...played, seed: null, events: seenBy(played.events, 1) };
    const lastDraws = drawPositions(record).filter((at) =>
      record.events.slice(at, at + 4).some((event) => "deltas" in event),
    );
    const games = lastDraws.map((position) => {
      const game = resumed(record, position);
      expect(seenBy(game.events, 1)).toEqual(roundUpTo(record.events, position));
      return game;
    });
    expect(games.some(({ table }) => table.players[0].riichi === "accepted")).toBe(true);
  },
);

test("a taken-over game survives a restart, and is saved as part of a game", async () => {
  const dataDir = tempDir();
  const record = { ...playedRecord("host", "tenhou", { length: "single" }), seed: null };
  const library = new Library(dataDir);
  const { id } = library.import(entryOf(record));
  library.close();
  const position = record.events.findLastIndex((event, at) => at < 40 && event.type === "tsumo" && event.actor === 2);
  const message = { type: "play_from_here", name: "Ann", replay_id: id, position, seat: 2 } as const;

  const first = await startTestHost({ dataDir, clock: hurriedClock() });
  expect(await (await first.guest()).refusal(message)).toBe("There is no such saved game");
  const owner = await first.owner();
  expect(await owner.refusal({ ...message, position: record.events.length - 1 })).toContain("the round is over");
  owner.send(message);
  const request = await owner.request();
  const seen = fold(seenBy(record.events.slice(0, position + 1), 2));
  expect(owner.state.game).toMatchObject({ you: 2, observation: JSON.parse(JSON.stringify(seen)) });
  owner.answer(request);
  await owner.request();
  const before = owner.state.game?.observation;
  await first.close();

  const second = await startTestHost({ dataDir, clock: hurriedClock() });
  const returned = await second.owner();
  expect(returned.state.game?.observation).toEqual(before);
  if (returned.state.game?.request) returned.answer(returned.state.game.request);
  const path = `/api/replays/${(await returned.playOut()).game?.replay_id}`;
  const saved = (await (await second.get(path)).json()) as Replay;
  expect(saved).toMatchObject({ you: 2, complete: false });
  expect(saved.events.slice(0, position + 1)).toEqual(record.events.slice(0, position + 1));
  expect(imported(await (await second.get(`${path}/file/tenbou`)).text()).events).toEqual(saved.events);
  await second.close();
  rmSync(dataDir, { recursive: true });
});
