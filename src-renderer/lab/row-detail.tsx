import { X } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { BotStatus, LabRow, RowDetail, SecondAnswer } from "../../src-shared/protocol/lab";
import { fold } from "../../src-shared/table/apply";
import { usePolled } from "../connection/api";
import { HandRow } from "../table/hand-row";
import { Melds } from "../table/melds";
import { Table } from "../table/table";
import { TileView } from "../table/tile";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Failure } from "../ui/notice";
import { copyText } from "../ui/transfer";
import { useJob } from "./calls";
import { Exchange } from "./exchange";
import { isChombo } from "./figures";
import { Meta } from "./meta";
import { Answer, Card, Waiting } from "./parts";
import { formatMs, sentence } from "./words";

interface Props {
  row: LabRow;
  bot: BotStatus;
}

const awaitsReplay = ({ replay, can_rerun }: RowDetail): boolean => can_rerun && !replay;

function framesOf(row: LabRow, { request, received }: RowDetail): string {
  const { type, request_id, status, elapsed_ms, bank_consumed_ms, bank_ms, reason } = row;
  const ack = JSON.stringify({ type, request_id, status, elapsed_ms, bank_consumed_ms, bank_ms, reason });
  return [`< ${request}`, ...(received === null ? [] : [`> ${received}`]), `< ${ack}`].join("\n");
}

function Opened({ row, bot, detail }: Props & { detail: RowDetail }): ReactElement {
  const { t } = useTranslation();
  const { events, rules, names, replay, can_rerun } = detail;
  const { seat } = row;
  const table = useMemo(() => fold(events), [events]);
  const asking = useJob<SecondAnswer>();
  const rerunning = useJob<{ replay_id: string }>();
  const isBusy = asking.isRunning || rerunning.isRunning;
  return (
    <>
      <Card title={t("lab.detail.held")} className="lab-hand">
        <HandRow table={table} seat={seat} />
        <div className="row spread">
          <Melds table={table} seat={seat} viewer={seat} />
          {table.offer && (
            <span className="row muted">
              {t("lab.detail.onOffer")}
              <TileView tile={table.offer.pai} />
            </span>
          )}
        </div>
      </Card>
      <div className="row">
        <Button small tone="primary" disabled={isBusy} onClick={() => asking.start(`/lab/rows/${row.row}/ask`)}>
          {t("lab.detail.askAgain")}
        </Button>
        <Dialog
          wide
          title={t("lab.detail.title", { id: row.request_id, status: row.status })}
          trigger={<Button small>{t("lab.detail.table")}</Button>}
        >
          <div className="lab-table">
            <Table table={table} rules={rules} names={names} viewer={seat} />
          </div>
        </Dialog>
        <Button small onClick={() => copyText(framesOf(row, detail))}>
          {t("lab.detail.copy")}
        </Button>
        {replay && (
          <Link className="button small" href={`/replays/${replay.id}?at=${replay.position}&seat=${seat}`}>
            {t("lab.detail.replay")}
          </Link>
        )}
        {can_rerun && (
          <Button small disabled={isBusy} onClick={() => rerunning.start(`/lab/rows/${row.row}/rerun`)}>
            {t("lab.detail.rerun")}
          </Button>
        )}
        {rerunning.result && (
          <Link href={`/replays/${rerunning.result.replay_id}?seat=${seat}`}>{t("lab.detail.rerunDone")}</Link>
        )}
      </div>
      <Waiting job={asking} bot={bot} />
      <Waiting job={rerunning} bot={bot} />
      {asking.result && (
        <Card title={t("lab.detail.newAnswer")}>
          <Answer answer={asking.result} />
          <pre>{asking.result.received}</pre>
          <Meta received={asking.result.received} />
        </Card>
      )}
      <Exchange row={row} detail={detail} />
    </>
  );
}

export function RowPanel({ row, bot, onClose }: Props & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { request_id, status, why, bank_ms } = row;
  const { data, error, reload } = usePolled(`/lab/rows/${row.row}`, awaitsReplay);
  return (
    <>
      <Card title={t("lab.detail.title", { id: request_id, status })} className={`lab-verdict ${status}`}>
        <Button tone="quiet" icon={X} label={t("ui.close")} onClick={onClose} />
        <strong>
          {why ? sentence(why) : t(status === "accepted" ? "lab.detail.accepted" : "lab.detail.defaulted")}
        </strong>
        <p className="muted">
          {isChombo(row) ? t("lab.detail.chombo") : t("lab.detail.bankLeft", { bank: formatMs(bank_ms) })}
        </p>
      </Card>
      {error && <Failure message={error} onRetry={reload} />}
      {data && <Opened row={row} bot={bot} detail={data} />}
    </>
  );
}
