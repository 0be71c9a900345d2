import { Play, Users } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { useConnection } from "../connection/store";
import { Nearby } from "../lan/nearby";
import { LevelSelect } from "../room/level-select";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { useSettings } from "../ui/settings";
import { createRoom, joinRoom, playNow, useCannotSit } from "./enter";
import { NameField } from "./name-field";
import { Welcome } from "./welcome";

function JoinByCode(): ReactElement {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [code, setCode] = useState("");
  const named = useSettings(({ name }) => name.trim() !== "");
  const join = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (named) await joinRoom(code);
    if (!named || useCannotSit.getState().code) navigate(`/join/${encodeURIComponent(code)}`);
  };
  return (
    <form className="join-by-code" onSubmit={join}>
      <TextField
        label={t("ui.start.code")}
        required
        minLength={4}
        maxLength={12}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        value={code}
        onChange={(typed) => setCode(typed.trim().toUpperCase())}
      />
      <Button type="submit">{t("ui.start.join")}</Button>
    </form>
  );
}

export default function StartScreen(): ReactElement {
  const { t } = useTranslation();
  const accepting = useConnection((state) => state.acceptingGames);
  const [busy, setBusy] = useState(false);
  const once = (enter: () => Promise<unknown>) => (): void => {
    setBusy(true);
    enter().then(() => setBusy(false));
  };
  return (
    <Welcome title={t("ui.name")} lead={t("ui.start.lead")}>
      <div className="card">
        <NameField />
        {!accepting && <p className="loss">{t("ui.connection.busy")}</p>}
        <div className="with-level">
          <Button tone="primary" icon={Play} disabled={busy || !accepting} onClick={once(playNow)}>
            {t("ui.start.playNow")}
          </Button>
          <LevelSelect />
        </div>
        <Button icon={Users} disabled={busy || !accepting} onClick={once(createRoom)}>
          {t("ui.start.create")}
        </Button>
        <JoinByCode />
        <Nearby />
      </div>
    </Welcome>
  );
}
