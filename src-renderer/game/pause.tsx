import { Pause, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Lobby } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useIsHost } from "../connection/store";
import { Button } from "../ui/button";

export function PauseButton({ lobby: { status, paused } }: { lobby: Lobby }): ReactElement | null {
  const { t } = useTranslation();
  if (!useIsHost() || status !== "playing") return null;
  return (
    <Button icon={paused ? Play : Pause} onClick={() => send({ type: paused ? "continue_game" : "pause_game" })}>
      {t(paused ? "night.pause.resume" : "night.pause.pause")}
    </Button>
  );
}

export function Paused({ lobby }: { lobby: Lobby }): ReactElement {
  const { t } = useTranslation();
  const host = [...lobby.spectators, ...lobby.players].find(({ id }) => id === lobby.host_id);
  const mayResume = useIsHost() || !host?.connected;
  return (
    <div className="paused">
      <div className="card" role="alert">
        <h2>{t("night.pause.title")}</h2>
        <p className="muted">{mayResume ? t("night.pause.clocks") : t("night.pause.waiting", { name: host?.name })}</p>
        {mayResume && (
          <Button tone="primary" icon={Play} onClick={() => send({ type: "continue_game" })}>
            {t("night.pause.resume")}
          </Button>
        )}
      </div>
    </div>
  );
}
