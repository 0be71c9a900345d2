import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { ActionRequest } from "../../src-shared/protocol/server";
import type { TableState } from "../../src-shared/table/state";
import { mjaiName } from "../../src-shared/tiles/notation";
import { useCoachAllowed } from "../coach/advice";
import { answer } from "../connection/socket";
import { useConnection } from "../connection/store";
import { Chip } from "../ui/fields";
import { changeSettings, useSettings } from "../ui/settings";
import { offers } from "./choices";

/** Long enough to see the tile before it is played. */
const DELAY_MS = { normal: 600, fast: 300, instant: 0 };

interface Habits {
  autoWin: boolean;
  noCalls: boolean;
  tsumogiri: boolean;
}

/** No habit ever gives up a win. */
function habitualAction(
  actions: readonly MjaiAction[],
  table: TableState,
  seat: number,
  habits: Habits,
): MjaiAction | undefined {
  const win = offers(actions, "hora");
  if (win) return habits.autoWin ? win : undefined;
  if (table.results.length > 0 || offers(actions, "tenpai")) return undefined;
  if (table.drawn === null) return habits.noCalls ? offers(actions, "none") : undefined;
  const drawn = mjaiName(table.drawn);
  const discard = actions.find(({ type, pai }) => type === "dahai" && pai === drawn);
  const { riichi } = table.players[seat];
  const automatic = riichi === "none" ? habits.tsumogiri : riichi === "accepted" && actions.length === 1;
  return automatic && discard ? { ...discard, tsumogiri: true } : undefined;
}

/** The switches beside the hand. The two that could throw away a new hand are turned off by each deal. */
export function Autoplay({
  request,
  table,
  seat,
}: { request: ActionRequest | null; table: TableState; seat: number }): ReactElement {
  const { t } = useTranslation();
  const { autoWin, autoSort, coach } = useSettings();
  const coachAllowed = useCoachAllowed();
  const pace = useConnection(({ lobby }) => lobby?.options.pace ?? "normal");
  const [noCalls, setNoCalls] = useState(false);
  const [tsumogiri, setTsumogiri] = useState(false);
  useEffect(() => {
    const action = request && habitualAction(request.possible_actions, table, seat, { autoWin, noCalls, tsumogiri });
    const timer = action ? setTimeout(() => answer(action), action.type === "none" ? 0 : DELAY_MS[pace]) : undefined;
    return () => clearTimeout(timer);
  }, [request, table, seat, autoWin, noCalls, tsumogiri, pace]);
  return (
    <div className="autoplay">
      <Chip value={autoSort} onChange={(on) => changeSettings({ autoSort: on })}>
        {t("ui.settings.autoSort")}
      </Chip>
      <Chip value={autoWin} onChange={(on) => changeSettings({ autoWin: on })}>
        {t("ui.settings.autoWin")}
      </Chip>
      <Chip value={noCalls} onChange={setNoCalls}>
        {t("table.noCalls")}
      </Chip>
      <Chip value={tsumogiri} onChange={setTsumogiri}>
        {t("table.autoDiscard")}
      </Chip>
      {coachAllowed && (
        <Chip value={coach} onChange={(on) => changeSettings({ coach: on })}>
          {t("night.coach.title")}
        </Chip>
      )}
    </div>
  );
}
