import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LanStatus } from "../../src-shared/protocol/lan";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { Closes, Dialog } from "../ui/dialog";
import { SwitchField } from "../ui/fields";
import { openToLan } from "./status";

function ConfirmClosing({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation();
  const footer = (
    <>
      <Closes>
        <Button>{t("ui.cancel")}</Button>
      </Closes>
      <Closes>
        <Button tone="danger" onClick={() => openToLan(false)}>
          {t("lan.closing.confirm")}
        </Button>
      </Closes>
    </>
  );
  return (
    <Dialog title={t("lan.closing.title")} onClose={onDone} footer={footer}>
      <p>{t("lan.closing.warning")}</p>
    </Dialog>
  );
}

export function LanSwitch({ lan: { open, discovery } }: { lan: LanStatus }): ReactElement {
  const { t } = useTranslation();
  const [confirming, setConfirming] = useState(false);
  const hasCompany = useConnection(
    ({ lobby, playerId }) =>
      lobby !== null &&
      [...lobby.players, ...lobby.spectators].some(
        ({ id, is_ai, connected }) => id !== playerId && !is_ai && connected,
      ),
  );
  const whileOpen = discovery ? "lan.announcedHint" : "lan.reachableHint";
  return (
    <>
      <SwitchField
        label={t("lan.open")}
        hint={t(open ? whileOpen : "lan.openHint")}
        value={open}
        onChange={(on) => (on || !hasCompany ? openToLan(on) : setConfirming(true))}
      />
      {confirming && <ConfirmClosing onDone={() => setConfirming(false)} />}
    </>
  );
}
