import { Link2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../src-shared/protocol/replays";
import { RuleSheet } from "../rules/rule-sheet";
import { rulesTitle } from "../rules/words";
import { Button } from "../ui/button";
import { formatMoment } from "../ui/format";
import { copyText } from "../ui/transfer";

const KEYS = [
  ["← →", "step"],
  ["⇧ ← →", "decision"],
  ["↑ ↓", "round"],
  ["M", "mistake"],
  ["C R W", "landmark"],
  ["␣", "play"],
  ["H", "hands"],
  ["V", "seat"],
] as const;

export function GameTab({
  replay,
  link,
  children,
}: { replay: Replay; link: string; children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { title, preset, rules, finished_at, imported } = replay;
  return (
    <>
      <section className="box">
        <h2 className="caption">{formatMoment(finished_at)}</h2>
        {title && <strong>{title}</strong>}
        <p>{rulesTitle(preset, rules.length)}</p>
        <div className="row">
          <RuleSheet preset={preset} rules={rules} />
          <Button icon={Link2} onClick={() => copyText(link)}>
            {t("replays.viewer.copyLink")}
          </Button>
        </div>
      </section>
      {imported && imported.notes.length > 0 && (
        <section className="box inaccuracy">
          <h2 className="caption">{t("replays.viewer.notes")}</h2>
          {[...new Set(imported.notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
      {children}
      <section className="box keys">
        <h2 className="caption">{t("ui.settings.keyboard")}</h2>
        {KEYS.map(([keys, action]) => (
          <p key={keys} className="row spread">
            {t(`replays.viewer.keys.${action}`)}
            <kbd>{keys}</kbd>
          </p>
        ))}
      </section>
    </>
  );
}
