import { expect, test } from "vitest";
import { EXAMPLES } from "../../src-renderer/guide/examples";
import { handOf } from "../../src-shared/hand/hand";
import { meldOf } from "../../src-shared/hand/meld";
import { PRESETS } from "../../src-shared/rules/presets";
import { emptyTable } from "../../src-shared/table/state";
import { scoreWait } from "../../src-shared/table/win";
import { parseTiles } from "../../src-shared/tiles/notation";

const SOUTH = 1;
const isKan = (tiles: number[]) => tiles.length === 4 && new Set(tiles).size === 1;

test.each(Object.entries(EXAMPLES))("the guide's example of %s scores it", (id, example) => {
  const sets = example.split(" ").map(parseTiles);
  const concealed = sets.filter((tiles) => !isKan(tiles)).flat();
  const [winning] = concealed.splice(-1);
  const table = emptyTable([0, 0, 0, 0]);
  table.players[SOUTH].melds = sets.filter(isKan).map((tiles) => meldOf("daiminkan", tiles, 0));
  const score = scoreWait(table, PRESETS.tenhou, SOUTH, handOf(concealed), winning, id === "suuankou");
  expect(score?.yaku.map((yaku) => yaku.id)).toContain(id);
});
