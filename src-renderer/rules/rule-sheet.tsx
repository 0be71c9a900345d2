import { BookOpen, Download } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { PresetName } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Differences } from "./differences";
import { saveRules } from "./file";
import { GROUPS } from "./groups";
import { describeValue, optionName, rulesTitle } from "./words";

interface SheetProps {
  preset: PresetName;
  rules: Rules;
}

function AllRules({ preset, rules }: SheetProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Differences preset={preset} rules={rules} />
      {GROUPS.map(({ group, options }) => (
        <details key={group} className="rule-group" open>
          <summary>{t(`rules.group.${group}`)}</summary>
          <table className="grid">
            <tbody>
              {options.map(([name]) => (
                <tr key={name}>
                  <th scope="row">{optionName(name)}</th>
                  <td>{describeValue(name, rules)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      ))}
    </>
  );
}

/** A button that opens every rule, to read. */
export function RuleSheet({ preset, rules }: SheetProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog
      wide
      title={rulesTitle(preset, rules.length)}
      trigger={<Button icon={BookOpen}>{t("rules.all")}</Button>}
      footer={
        <Button icon={Download} onClick={() => saveRules(preset, rules)}>
          {t("rules.file.save")}
        </Button>
      }
    >
      <AllRules preset={preset} rules={rules} />
    </Dialog>
  );
}
