import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { ActionRequest } from "../../src-shared/protocol/server";
import type { TableState } from "../../src-shared/table/state";
import { CoachMark } from "../coach/mark";
import { answer } from "../connection/socket";
import { TileRow, TileView } from "../table/tile";
import { useKeys } from "../ui/keys";
import { useArmed } from "./armed";
import { CHOICE_KEYS, choicesOf, meldTiles, offers } from "./choices";
import type { Turn } from "./turn";

interface Option {
  /** As `useKeys` names it. */
  key: string;
  style: string;
  content: ReactNode;
  press: () => void;
}

export function CallButtons({
  turn,
  request,
  table,
  suggested,
}: { turn: Turn; request: ActionRequest; table: TableState; suggested?: MjaiAction["type"] }): ReactElement {
  const { t } = useTranslation();
  const { pending } = turn;
  const armed = useArmed(`${request.request_id}/${pending?.name}`);
  const choices = (): Option[] =>
    choicesOf(request.possible_actions, table).map((choice) => ({
      key: CHOICE_KEYS[choice.name],
      style: choice.name,
      content: (
        <>
          {t(`table.call.${choice.name}`)}
          {suggested && offers(choice.actions, suggested) && <CoachMark />}
        </>
      ),
      press: () => turn.choose(choice),
    }));
  const shapes = (pending?.actions ?? [])
    .filter(({ consumed }) => consumed)
    .map((action, nth) => ({
      key: `${nth + 1}`,
      style: "shape",
      content: <TileRow tiles={meldTiles(action)} />,
      press: () => answer(action),
    }));
  const options = pending
    ? [...shapes, { key: "escape", style: "skip", content: t("ui.cancel"), press: turn.cancel }]
    : choices();
  useKeys(Object.fromEntries(options.map(({ key, press }) => [key, press])));
  return (
    <div className="calls" role="group" aria-label={t("table.yourMove")} aria-live="polite">
      {!pending && table.offer && !offers(request.possible_actions, "tenpai") && (
        <TileView tile={table.offer.pai} className="offered" />
      )}
      {pending?.name === "riichi" && <span className="hint">{t("table.pickRiichi")}</span>}
      {options.map(({ key, style, content, press }) => (
        <button
          key={key}
          type="button"
          className={`call ${style}`}
          disabled={!armed}
          aria-keyshortcuts={key}
          onClick={press}
        >
          {content}
          <kbd aria-hidden>{key.slice(0, 3)}</kbd>
        </button>
      ))}
    </div>
  );
}
