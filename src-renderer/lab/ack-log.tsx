import { Download, Pause, Play } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { formatPoints } from "../../src-shared/i18n/format";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LabRow } from "../../src-shared/protocol/lab";
import { ACK_STATUSES, type AckStatus } from "../../src-shared/protocol/server";
import { Button } from "../ui/button";
import { Chip } from "../ui/fields";
import { saveFile } from "../ui/transfer";
import { Figures } from "./figures";
import { RowList } from "./row-list";
import { useRows } from "./rows";
import { TimePlot } from "./time-plot";

const MOVES = ["dahai", "none", "reach", "hora", "chi", "pon", "daiminkan", "ankan", "kakan", "kita", "ryukyoku"];

function countStatuses(rows: readonly LabRow[]): Record<AckStatus, number> {
  const counts = { accepted: 0, rejected: 0, unparseable: 0, stale: 0, defaulted: 0 };
  for (const { status } of rows) counts[status]++;
  return counts;
}

interface AckLogProps {
  bot: string;
  clock: ClockSettings;
  chosen: LabRow | null;
  onChoose(row: LabRow): void;
  /** Goes above everything else. */
  children: ReactNode;
}

export function AckLog({ bot, clock, chosen, onChoose, children }: AckLogProps): ReactElement {
  const { t } = useTranslation();
  const live = useRows(bot);
  const [frozen, setFrozen] = useState<readonly LabRow[] | null>(null);
  const [statuses, setStatuses] = useState<readonly AckStatus[]>([]);
  const [move, setMove] = useState("");
  const [latestOnly, setLatestOnly] = useState(false);

  const all = frozen ?? live;
  const rows = useMemo(() => {
    const latest = all.at(-1)?.game;
    return latestOnly || move
      ? all.filter(({ game, action }) => (!latestOnly || game === latest) && (!move || action?.type === move))
      : all;
  }, [all, latestOnly, move]);
  const counts = useMemo(() => countStatuses(rows), [rows]);
  const shown = useMemo(
    () => (statuses.length > 0 ? rows.filter(({ status }) => statuses.includes(status)) : rows),
    [rows, statuses],
  );

  const toggle = (status: AckStatus): void =>
    setStatuses(statuses.includes(status) ? statuses.filter((other) => other !== status) : [...statuses, status]);
  const save = (): void =>
    saveFile("acknowledgements.jsonl", new Blob([shown.map((row) => `${JSON.stringify(row)}\n`).join("")]));

  return (
    <div className="lab-log">
      {children}
      <Figures rows={rows} />
      <TimePlot rows={shown} clock={clock} chosen={chosen} onChoose={onChoose} />
      <div className="row lab-filters">
        {ACK_STATUSES.map((status) => (
          <button
            key={status}
            type="button"
            className={`ack ${status}`}
            aria-pressed={statuses.includes(status)}
            onClick={() => toggle(status)}
          >
            {status} {formatPoints(counts[status])}
          </button>
        ))}
      </div>
      <div className="row lab-tools">
        <select
          className="input"
          aria-label={t("lab.log.move")}
          value={move}
          onChange={({ target }) => setMove(target.value)}
        >
          <option value="">{t("lab.log.anyMove")}</option>
          {MOVES.map((type) => (
            <option key={type}>{type}</option>
          ))}
        </select>
        <Chip value={latestOnly} onChange={setLatestOnly}>
          {t("lab.log.latestGame")}
        </Chip>
        <Button
          small
          icon={frozen ? Play : Pause}
          tone={frozen ? "primary" : undefined}
          onClick={() => setFrozen(frozen ? null : live)}
        >
          {t(frozen ? "lab.log.resume" : "lab.log.pause")}
        </Button>
        <Button small icon={Download} disabled={shown.length === 0} onClick={save}>
          {t("lab.log.export")}
        </Button>
      </div>
      <RowList
        rows={shown}
        chosen={chosen}
        onChoose={onChoose}
        whenEmpty={t(all.length === 0 ? "lab.log.none" : "lab.log.noneMatch")}
      />
    </div>
  );
}
