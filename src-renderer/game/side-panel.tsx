import { GraduationCap, LogOut, UserPlus } from "lucide-react";
import { type ReactElement, Suspense, lazy } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import type { Lobby } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useConnection } from "../connection/store";
import { Invitation } from "../lan/lazy-invitation";
import { LlmSeatsButton } from "../llm/seats-button";
import { Totals } from "../room/totals";
import { RuleSheet } from "../rules/rule-sheet";
import { rulesTitle } from "../rules/words";
import { SettingsDialog } from "../settings/settings-dialog";
import { Standings } from "../table/standings";
import { Button } from "../ui/button";
import { Closes, Dialog } from "../ui/dialog";
import { Loading } from "../ui/notice";
import { PauseButton } from "./pause";

const YakuGuide = lazy(() => import("../guide/yaku-guide"));

function Leave({ givesUpSeat }: { givesUpSeat: boolean }): ReactElement {
  const { t } = useTranslation();
  const leave = (
    <Button tone="danger" icon={LogOut} onClick={() => send({ type: "leave_lobby" })}>
      {t("ui.room.leave")}
    </Button>
  );
  if (!givesUpSeat) return leave;
  const footer = (
    <>
      <Closes>
        <Button>{t("table.leave.stay")}</Button>
      </Closes>
      {leave}
    </>
  );
  return (
    <Dialog
      title={t("table.leave.title")}
      trigger={<Button icon={LogOut}>{t("ui.room.leave")}</Button>}
      footer={footer}
    >
      <p>{t("table.leave.warning")}</p>
    </Dialog>
  );
}

export interface SidePanelProps {
  lobby: Lobby;
  viewer: number;
  seated: boolean;
}

/** Beside the table on a wide screen, and behind the menu button on a narrow one. */
export function SidePanel({ lobby, viewer, seated }: SidePanelProps): ReactElement {
  const { t } = useTranslation();
  const rules = useConnection((state) => state.rules);
  const scores = useConnection(useShallow(({ game }) => game?.observation.scores ?? []));
  const { code, options, spectators, status } = lobby;
  return (
    <>
      <section>
        <h1 className="caption">{t("ui.room.title", { code })}</h1>
        <p>{rulesTitle(options.preset, options.length)}</p>
        {Object.keys(options.rules).length > 0 && <p className="muted">{t("rules.house")}</p>}
        {spectators.length > 0 && (
          <p className="muted">{t("night.watchedBy", { names: spectators.map(({ name }) => name) })}</p>
        )}
      </section>
      <Standings table={{ scores }} names={lobby.players.map(({ name }) => name)} viewer={viewer} />
      {lobby.totals.length > 0 && (
        // Folded during play, when it would push the menu off a laptop's screen.
        <details open={status === "finished"}>
          <summary className="caption">{t("night.totals.title")}</summary>
          <Totals totals={lobby.totals} />
        </details>
      )}
      <div className="game-menu">
        <PauseButton lobby={lobby} />
        <Dialog title={t("lan.title")} trigger={<Button icon={UserPlus}>{t("lan.invite")}</Button>}>
          <Invitation code={code} />
        </Dialog>
        <RuleSheet preset={options.preset} rules={rules} />
        <Dialog wide title={t("guide.title")} trigger={<Button icon={GraduationCap}>{t("ui.nav.guide")}</Button>}>
          <Suspense fallback={<Loading />}>
            <YakuGuide />
          </Suspense>
        </Dialog>
        <SettingsDialog spelledOut />
        <LlmSeatsButton />
        <Leave givesUpSeat={seated && status === "playing"} />
      </div>
    </>
  );
}
