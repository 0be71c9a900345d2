import { Radar } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NearbyTable } from "../../src-shared/protocol/lan";
import { api } from "../connection/api";
import { Button } from "../ui/button";
import { toast } from "../ui/toast";
import { LanSwitch } from "./lan-switch";
import { useLan } from "./status";

/** It searches only when asked: a search speaks to the whole network, and macOS asks for permission first. */
function Search(): ReactElement {
  const { t } = useTranslation();
  const [searching, setSearching] = useState(false);
  const [tables, setTables] = useState<NearbyTable[] | null>(null);
  const search = (): void => {
    setSearching(true);
    api("/lan/search", { method: "POST" })
      .then(async (response) => setTables(await response.json()))
      .catch(({ message }: Error) => toast(message))
      .finally(() => setSearching(false));
  };
  return (
    <>
      <Button icon={Radar} disabled={searching} onClick={search}>
        {t(searching ? "lan.nearby.searching" : "lan.nearby.search")}
      </Button>
      <div className="nearby stack" role="status">
        {!searching && tables?.length === 0 && <p className="muted">{t("lan.nearby.none")}</p>}
        {tables?.map(({ code, host, link }) => (
          <a key={code} className="button" href={link} target="_blank" rel="noreferrer">
            <span className="clip">{t("lan.nearby.table", { host })}</span>
            <span className="muted">{code}</span>
          </a>
        ))}
      </div>
    </>
  );
}

/** The owner's part of the start page. An open host is never out of sight. */
export function Nearby(): ReactElement {
  const lan = useLan();
  return (
    <>
      {lan?.discovery && <Search />}
      {lan?.open && <LanSwitch lan={lan} />}
    </>
  );
}
