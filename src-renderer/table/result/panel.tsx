import { Eye, EyeOff } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/button";
import { cssVars } from "../../ui/style";
import "./result.css";

/** The pause before a round's result, which lets the winning call be seen on the table first. */
export const PANEL_DELAY_MS = 700;

interface PanelProps {
  title: string;
  delayMs?: number;
  actions?: ReactNode;
  children: ReactNode;
}

/** A sheet over the table, which can be put aside to study the discards. */
export function Panel({ title, delayMs = 0, actions, children }: PanelProps): ReactElement {
  const { t } = useTranslation();
  const [aside, setAside] = useState(false);
  return (
    <div className={aside ? "result aside" : "result"} style={cssVars({ "--delay": `${delayMs}ms` })}>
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
