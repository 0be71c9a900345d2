import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../src-shared/protocol/replays";
import { drawsOf } from "../../src-shared/table/draws";
import type { TableState } from "../../src-shared/table/state";
import { HIDDEN } from "../../src-shared/tiles/tile";
import { TileRow } from "../table/tile";
import type { Playhead } from "./playhead";

/** The live wall that is left. A log that has no seed shows only the tiles that someone went on to draw. */
export function Wall({
  replay,
  playhead,
  table,
}: { replay: Replay; playhead: Playhead; table: TableState }): ReactElement {
  const { t } = useTranslation();
  const { rounds, round, position } = playhead;
  const { steps } = rounds[round];
  const drawnBy = (last: number): number[] => drawsOf(replay.events.slice(steps[0], last + 1)).draws;
  const known = replay.walls?.[round] ?? drawnBy(steps[steps.length - 1]);
  const taken = drawnBy(position).length;
  return (
    <section className="box live-wall">
      <h2 className="caption">{t("replays.viewer.wall")}</h2>
      <TileRow tiles={Array.from({ length: table.live }, (_, nth) => known[taken + nth] ?? HIDDEN)} />
    </section>
  );
}
