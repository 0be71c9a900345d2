import { Fragment, type ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { LabRow, RowDetail } from "../../src-shared/protocol/lab";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import { Meta } from "./meta";
import { Card, Move } from "./parts";

const tilesIn = ({ pai, consumed = [] }: MjaiAction): string[] => [...(pai ? [pai] : []), ...consumed];

/** Text as it was sent, with some quoted words picked out. */
function Marked({ text, words, tone }: { text: string; words: readonly string[]; tone: string }): ReactElement {
  const quoted = words.map((word) => `"${word}"`);
  return (
    <pre>
      {[...text.matchAll(/"[^"]*"|[^"]+|"/g)].map(({ 0: piece, index }) =>
        quoted.includes(piece) ? (
          <mark key={index} className={tone}>
            {piece}
          </mark>
        ) : (
          <Fragment key={index}>
            {piece}
            {piece.endsWith(",") && <wbr />}
          </Fragment>
        ),
      )}
    </pre>
  );
}

/** Where a rejected move differs from the offers of its type: what it should not have said, and what it should have. */
function differences({ status, action }: LabRow, offered: readonly MjaiAction[]): { wrong: string[]; right: string[] } {
  if (status !== "rejected" || !action) return { wrong: [], right: [] };
  const alike = offered.filter(({ type }) => type === action.type).flatMap(tilesIn);
  const tried = tilesIn(action);
  const wrong = offered.some(({ type }) => type === action.type)
    ? tried.filter((tile) => !alike.includes(tile))
    : [action.type];
  return { wrong, right: action.consumed ? alike.filter((tile) => !tried.includes(tile)) : [] };
}

/** One field a line, which is easier to read than one number a line. */
const byField = (json: object): string =>
  Object.entries(json)
    .map(([name, value]) => `${name}: ${name === "events" ? ["", ...value].join("\n  ") : JSON.stringify(value)}`)
    .join("\n");

export function Exchange({ row, detail }: { row: LabRow; detail: RowDetail }): ReactElement {
  const { t } = useTranslation();
  const { received, request, offered, applied, observation } = detail;
  const { wrong, right } = differences(row, offered);
  return (
    <>
      {received !== null && (
        <Card title={t("lab.detail.reply")}>
          <Marked text={received} words={wrong} tone="rejected" />
          <Meta received={received} />
        </Card>
      )}
      {applied && (
        <Card title={t("lab.detail.applied")}>
          <div className="row">
            <Move action={applied} />
            {applied.tsumogiri && <span className="badge">tsumogiri</span>}
          </div>
        </Card>
      )}
      <Card title={t("lab.detail.offered")}>
        <Marked
          text={offered.map((offer) => JSON.stringify({ ...offer, actor: undefined })).join("\n")}
          words={right}
          tone="accepted"
        />
      </Card>
      <details className="card">
        <summary>{t("lab.detail.request")}</summary>
        <pre>{request}</pre>
      </details>
      {observation && (
        <details className="card">
          <summary>{t("lab.detail.observation")}</summary>
          <pre>{byField(observation)}</pre>
        </details>
      )}
    </>
  );
}
