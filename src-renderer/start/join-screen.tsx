import type { FormEvent, ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link, Redirect, useParams } from "wouter";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { joinRoom, useCannotSit } from "./enter";
import { NameField } from "./name-field";
import { Welcome } from "./welcome";

export default function JoinScreen(): ReactElement {
  const { t } = useTranslation();
  const code = useParams<{ code: string }>().code.toUpperCase();
  const current = useConnection(({ lobby }) => lobby?.code);
  const cannotSit = useCannotSit((state) => state.code === code);
  if (current === code) return <Redirect to="/" replace />;
  const join = (event: FormEvent): void => {
    event.preventDefault();
    joinRoom(code, cannotSit);
  };
  return (
    <Welcome title={t("ui.room.title", { code })} lead={t("ui.start.invited")}>
      <form className="card" onSubmit={join}>
        <NameField required />
        {current && <p className="loss">{t("ui.start.leavesRoom", { code: current })}</p>}
        {cannotSit && <p role="status">{t("night.cannotSit")}</p>}
        <Button tone="primary" type="submit">
          {t(cannotSit ? "night.watch" : "ui.start.join")}
        </Button>
        <Link href="/" className="button quiet">
          {t("ui.cancel")}
        </Link>
      </form>
    </Welcome>
  );
}
