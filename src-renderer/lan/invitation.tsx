import { Copy, QrCode } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { copyText } from "../ui/transfer";
import { LanSwitch } from "./lan-switch";
import { useLan } from "./status";
import "./lan.css";

const HELP = ["sameNetwork", "otherAddress", "firewall", "isolation", "awake"] as const;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function Help(): ReactElement {
  const { t } = useTranslation();
  return (
    <details className="lan-help">
      <summary>{t("lan.help.title")}</summary>
      <ol>
        {HELP.map((step) => (
          <li key={step}>{t(`lan.help.${step}`)}</li>
        ))}
      </ol>
    </details>
  );
}

function Links({ code, origins }: { code: string; origins: string[] }): ReactElement {
  const { t } = useTranslation();
  const [chosen, choose] = useState("");
  const links = origins.map((origin) => `${origin}/join/${code}`);
  const shown = links.includes(chosen) ? chosen : links[0];
  return (
    <div className="invitation">
      <QRCodeSVG value={shown} includeMargin role="img" aria-label={t("lan.qr", { link: shown })} />
      <div>
        <span className="caption">{t("lan.code")}</span>
        <strong>{code}</strong>
        <p className="muted">{t("lan.scan")}</p>
      </div>
      <ul>
        {links.map((link) => (
          <li key={link}>
            <code>
              {new URL(link).origin}
              <wbr />
              {new URL(link).pathname}
            </code>
            {links.length > 1 && (
              <Button
                tone="quiet"
                icon={QrCode}
                label={t("lan.showQr", { link })}
                aria-pressed={link === shown}
                onClick={() => choose(link)}
              />
            )}
            <Button tone="quiet" icon={Copy} label={t("lan.copy", { link })} onClick={() => copyText(link)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The owner has the switch and every address. A guest passes on the address that worked for them. */
export default function Invitation({ code }: { code: string }): ReactElement | null {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const lan = useLan();
  if (!isOwner && LOOPBACK.test(location.hostname)) return <p className="muted">{t("lan.onlyHere")}</p>;
  if (!isOwner) return <Links code={code} origins={[location.origin]} />;
  return (
    lan && (
      <>
        <LanSwitch lan={lan} />
        {lan.open && lan.urls.length > 0 && <Links code={code} origins={lan.urls} />}
        {lan.open && lan.urls.length === 0 && <p className="loss">{t("lan.noNetwork")}</p>}
        {lan.open && <Help />}
      </>
    )
  );
}
