import { Eye, EyeOff } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/button";
import "./result.css";

/** A sheet over the table, which can be put aside to study the discards. */
export function Panel({
  title,
  actions,
  children,
}: { title: string; actions?: ReactNode; children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const [aside, setAside] = useState(false);
  return (
    <div className={aside ? "result aside" : "result"}>
      <section aria-label={title}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to reach the end */}
        <div className="result-body" tabIndex={0}>
          <span className="caption">{title}</span>
          {children}
        </div>
        <footer className="row spread">
          <Button tone="quiet" icon={aside ? EyeOff : Eye} onClick={() => setAside(!aside)}>
            {t(aside ? "table.result.showResult" : "table.result.showTable")}
          </Button>
          <span className="row end">{actions}</span>
        </footer>
      </section>
    </div>
  );
}
