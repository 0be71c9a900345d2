import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui/button";
import { refusalText, send } from "./socket";
import { useConnection, useIsHost } from "./store";

function AwaitingReturn(): ReactElement | null {
  const { t, i18n } = useTranslation();
  const lobby = useConnection((state) => state.lobby);
  const isHost = useIsHost();
  if (!lobby?.awaiting_return) return null;
  const absent = lobby.players.filter(({ connected, is_ai }) => !connected && !is_ai).map(({ name }) => name);
  return (
    <div className="banner" role="status">
      {t("limits.awaitingReturn", { names: new Intl.ListFormat(i18n.language).format(absent) })}
      {isHost && (
        <Button small onClick={() => send({ type: "continue_game" })}>
          {t("limits.continueGame")}
        </Button>
      )}
    </div>
  );
}

function Warnings(): ReactElement {
  const { t } = useTranslation();
  const warnings = useConnection((state) => state.warnings);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const unread = warnings.filter(({ key }) => !dismissed.includes(key));
  return (
    <>
      {unread.map((warning) => (
        <div key={warning.key} className="banner" role="alert">
          {refusalText(warning)}
          <Button small onClick={() => setDismissed([...dismissed, warning.key])}>
            {t("limits.dismiss")}
          </Button>
        </div>
      ))}
    </>
  );
}

/** Away from the table only. Where games are refused, the disabled button says so itself. */
function Busy(): ReactElement | null {
  const { t } = useTranslation();
  const shown = useConnection(({ load, acceptingGames, game }) => load === "busy" && acceptingGames && !game);
  if (!shown) return null;
  return (
    <div className="banner" role="status">
      {t("limits.slow")}
    </div>
  );
}

/** What the host says of itself while the connection is up. */
export function HostNotices(): ReactElement {
  return (
    <>
      <Warnings />
      <Busy />
      <AwaitingReturn />
    </>
  );
}
