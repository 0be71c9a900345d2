import { type ReactElement, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Link, Route, Switch, useLocation } from "wouter";
import { ConnectionBanner } from "./connection/banner";
import { useConnection } from "./connection/store";
import { Nav } from "./nav";
import { GameScreen, RoomScreen, SCREENS, StartScreen } from "./screens";
import { CrashBoundary } from "./ui/crash-boundary";
import { Empty, Loading } from "./ui/notice";
import { Toasts } from "./ui/toast";

function Play(): ReactElement {
  const inRoom = useConnection(({ lobby }) => lobby !== null);
  const inGame = useConnection(({ game }) => game !== null);
  if (inGame) return <GameScreen />;
  return inRoom ? <RoomScreen /> : <StartScreen />;
}

function Routes(): ReactElement {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  return (
    <Switch>
      <Route path="/" component={Play} />
      {SCREENS.map(({ path, component: Component, ownerOnly }) => (
        <Route key={path} path={path}>
          {ownerOnly && !isOwner ? <Empty title={t("ui.ownerOnly")} /> : <Component />}
        </Route>
      ))}
      <Route>
        <Empty title={t("ui.noSuchPage")}>
          <Link href="/">{t("ui.nav.play")}</Link>
        </Empty>
      </Route>
    </Switch>
  );
}

export function App(): ReactElement {
  const { t, i18n } = useTranslation();
  const [location] = useLocation();
  const ready = useConnection((state) => state.ready);
  const atTable = useConnection(({ game }) => game !== null) && location === "/";
  return (
    <>
      <ConnectionBanner />
      {!atTable && <Nav />}
      <main>
        {/* Tiles and lists remember their words, so a new language draws the screen afresh. */}
        <CrashBoundary key={`${i18n.language} ${location}`}>
          <Suspense fallback={<Loading />}>
            {ready ? <Routes /> : <Loading label={t("ui.connection.connecting")} />}
          </Suspense>
        </CrashBoundary>
      </main>
      <Toasts />
    </>
  );
}
