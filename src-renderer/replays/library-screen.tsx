import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Empty } from "../ui/notice";
import { ExportDialog } from "./export-dialog";
import { FilterBar, type Filters, addressOf, queryOf } from "./filters";
import { GameList } from "./game-list";
import { ImportStatus } from "./import-status";
import { ImportTools } from "./import-tools";
import { useImporting } from "./importing";
import "./replays.css";

const TYPING_MS = 150;

export default function LibraryScreen(): ReactElement {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const batches = useImporting((state) => state.batches);
  const [filters, setFilters] = useState<Filters>(() => Object.fromEntries(new URLSearchParams(location.search)));
  const [query, setQuery] = useState(() => queryOf(filters));
  useEffect(() => {
    const timer = setTimeout(() => {
      history.replaceState(null, "", ["/replays", addressOf(filters)].filter(Boolean).join("?"));
      setQuery(queryOf(filters));
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [filters]);
  const whenEmpty = query ? (
    <Empty title={t("replays.cli.list.none")} />
  ) : (
    <Empty title={t("replays.library.empty")}>
      {t(isOwner ? "replays.library.ownerHint" : "replays.library.guestHint")}
    </Empty>
  );
  return (
    <div className="page">
      <header className="row spread">
        <h1>{t("ui.nav.replays")}</h1>
        {isOwner && (
          <div className="row">
            <ImportTools />
            <ExportDialog />
          </div>
        )}
      </header>
      <ImportStatus />
      <FilterBar filters={filters} onChange={setFilters} />
      <div className="stack">
        <GameList key={`${batches} ${query}`} query={query} whenEmpty={whenEmpty} />
      </div>
    </div>
  );
}
