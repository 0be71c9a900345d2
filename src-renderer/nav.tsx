import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { useConnection } from "./connection/store";
import { SCREENS } from "./screens";
import { SettingsDialog } from "./settings/settings-dialog";
import "./nav.css";

function Tab({ path, children }: { path: string; children: string }): ReactElement {
  const [location] = useLocation();
  const current = location === path || location.startsWith(`${path}/`);
  return (
    <Link href={path} aria-current={current ? "page" : undefined}>
      {children}
    </Link>
  );
}

export function Nav(): ReactElement {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const playing = useConnection(({ lobby }) => lobby?.status === "playing");
  return (
    <header className="nav">
      <strong>{t("ui.name")}</strong>
      <nav>
        <Tab path="/">{t(playing ? "ui.nav.backToGame" : "ui.nav.play")}</Tab>
        {SCREENS.map(
          ({ path, label, ownerOnly }) =>
            label &&
            (isOwner || !ownerOnly) && (
              <Tab key={path} path={path}>
                {t(label)}
              </Tab>
            ),
        )}
      </nav>
      <SettingsDialog />
    </header>
  );
}
