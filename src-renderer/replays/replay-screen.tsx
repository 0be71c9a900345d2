import { Eye } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "wouter";
import type { Replay } from "../../src-shared/protocol/replays";
import { fold } from "../../src-shared/table/apply";
import { useApi } from "../connection/api";
import { RuleSheet } from "../rules/rule-sheet";
import { rulesTitle } from "../rules/words";
import { FinalStandings } from "../table/result/final-standings";
import { RoundResult } from "../table/result/round-result";
import { Standings } from "../table/standings";
import { Table } from "../table/table";
import { Button } from "../ui/button";
import { formatMoment } from "../ui/format";
import { Failure, Loading } from "../ui/notice";
import { splitRounds } from "./rounds";
import { type Position, Stepper } from "./stepper";
import "./replays.css";

export function Viewer({ replay }: { replay: Replay }): ReactElement {
  const { t } = useTranslation();
  const { rules, players, preset, you } = replay;
  const rounds = useMemo(() => splitRounds(replay.events), [replay]);
  const [position, setPosition] = useState<Position>({ round: 0, step: 0 });
  const [viewer, setViewer] = useState(you ?? 0);
  const { table, events } = useMemo(() => {
    const shown = rounds[position.round].slice(0, position.step + 1);
    return { table: fold(shown), events: shown.slice(-1) };
  }, [rounds, position]);
  const view = { table, rules, viewer, names: players.map(({ name }) => name) };
  return (
    <div className="split">
      <div className="viewer">
        <Table {...view} events={events}>
          {table.final ? (
            <FinalStandings final={table.final} names={view.names} you={you} />
          ) : (
            table.results.length > 0 && <RoundResult {...view} />
          )}
        </Table>
        <Stepper rounds={rounds} position={position} onMove={setPosition}>
          <Button icon={Eye} label={t("table.nextSeat")} onClick={() => setViewer((viewer + 1) % players.length)} />
        </Stepper>
      </div>
      <aside>
        <section>
          <h1 className="caption">{formatMoment(replay.finished_at)}</h1>
          <p>{rulesTitle(preset, rules.length)}</p>
        </section>
        <Standings {...view} />
        <RuleSheet preset={preset} rules={rules} />
      </aside>
    </div>
  );
}

export default function ReplayScreen(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const { data: replay, error, reload } = useApi<Replay>(`/replays/${encodeURIComponent(id)}`);
  if (error) return <Failure message={error} onRetry={reload} />;
  return replay ? <Viewer replay={replay} /> : <Loading />;
}
