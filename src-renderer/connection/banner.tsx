import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui/button";
import { HostNotices } from "./host-notices";
import { reconnect } from "./socket";
import { useConnection } from "./store";

export function ConnectionBanner(): ReactElement | null {
  const { t } = useTranslation();
  const link = useConnection((state) => state.link);
  if (link === "connecting") return null;
  if (link === "open") return <HostNotices />;
  return (
    <div className="banner" role="alert">
      {t(`ui.connection.${link}`)}
      <Button small onClick={reconnect}>
        {t(link === "replaced" ? "ui.connection.useHere" : "ui.retry")}
      </Button>
    </div>
  );
}
