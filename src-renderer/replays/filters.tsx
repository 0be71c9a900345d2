import { SlidersHorizontal } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { PRESET_NAMES } from "../../src-shared/rules/presets";
import { choiceName, optionName } from "../rules/words";
import { placeName } from "../table/words";
import { Button } from "../ui/button";
import { Chip, SelectField, TextField } from "../ui/fields";

const NARROWING = ["player", "rank", "preset", "length", "from", "to"] as const;

/** As in the page's address, so that the back button returns to the same list. */
export type Filters = Partial<Record<"search" | "starred" | (typeof NARROWING)[number], string>>;

const withoutBlanks = (values: Record<string, string | null | undefined>): string =>
  `${new URLSearchParams(Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;

export const addressOf = (filters: Filters): string => withoutBlanks(filters);

/** The days are the reader's own, and the host is told the moments at which they begin and end. */
export function queryOf({ from, to, ...filters }: Filters): string {
  const moment = (day: string | undefined, time: string): string | undefined =>
    day && new Date(`${day}T${time}`).toJSON();
  return withoutBlanks({ ...filters, since: moment(from, "00:00"), before: moment(to, "24:00") });
}

export function FilterBar({
  filters,
  onChange,
}: { filters: Filters; onChange: (filters: Filters) => void }): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState(NARROWING.some((name) => filters[name]));
  const field = (name: keyof Filters): { value: string; onChange: (value: string) => void } => ({
    value: filters[name] ?? "",
    onChange: (value) => onChange({ ...filters, [name]: value }),
  });
  function select<Option extends string>(
    name: keyof Filters,
    label: string,
    options: readonly Option[],
    nameOf: (option: Option) => string,
  ): ReactElement {
    const named = (option: string): string => (option ? nameOf(option as Option) : t("replays.filter.any"));
    return <SelectField stacked label={label} options={["", ...options]} nameOf={named} {...field(name)} />;
  }
  return (
    <search className="stack">
      <div className="row">
        <input
          className="input search"
          type="search"
          aria-label={t("replays.filter.search")}
          placeholder={t("replays.filter.search")}
          value={filters.search ?? ""}
          onChange={({ target }) => field("search").onChange(target.value)}
        />
        <Chip value={Boolean(filters.starred)} onChange={(on) => field("starred").onChange(on ? "true" : "")}>
          {t("replays.filter.starred")}
        </Chip>
        <Button icon={SlidersHorizontal} aria-expanded={open} onClick={() => setOpen(!open)}>
          {t("replays.filter.more")}
        </Button>
        {addressOf(filters) && (
          <Button tone="quiet" onClick={() => onChange({})}>
            {t("replays.filter.clear")}
          </Button>
        )}
      </div>
      {open && (
        <div className="filters">
          <TextField
            label={t("replays.filter.player")}
            placeholder={t("replays.filter.wholeName")}
            {...field("player")}
          />
          {select(
            "rank",
            t(filters.player ? "replays.filter.theirPlace" : "replays.filter.yourPlace"),
            ["1", "2", "3", "4"],
            (rank) => placeName(Number(rank)),
          )}
          {select("preset", t("replays.filter.rules"), PRESET_NAMES, (preset) => t(`rules.preset.${preset}`))}
          {select("length", optionName("length"), ["single", "east", "south"], (length) =>
            choiceName("length", length),
          )}
          <TextField label={t("replays.filter.from")} type="date" max="9999-12-30" {...field("from")} />
          <TextField label={t("replays.filter.to")} type="date" max="9999-12-30" {...field("to")} />
        </div>
      )}
    </search>
  );
}
