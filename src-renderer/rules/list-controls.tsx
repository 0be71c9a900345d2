/** Controls for the options that are more than one value. */
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RuleName, Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { YAKU_IDS, type YakuId } from "../../src-shared/scoring/yaku";
import { tileLabel } from "../../src-shared/tiles/label";
import { kindName } from "../../src-shared/tiles/notation";
import { ALL_KINDS, type Kind, isFive, tileOf } from "../../src-shared/tiles/tile";
import { TileView } from "../table/tile";
import { placeName } from "../table/words";
import { Button } from "../ui/button";
import { Chip, NumberInput } from "../ui/fields";
import { describeValue, optionName } from "./words";

export interface ControlProps {
  rules: Rules;
  onChange: (change: Partial<Rules>) => void;
}

const COPIES = [0, 1, 2, 3, 4];

function Group({ name, children }: { name: RuleName; children: ReactNode }): ReactElement {
  return (
    <fieldset className="stack">
      <legend>{optionName(name)}</legend>
      {children}
    </fieldset>
  );
}

function Copies({
  kind,
  red,
  value,
  onChange,
}: { kind: Kind; red?: boolean; value: number; onChange: (copies: number) => void }): ReactElement {
  const tile = tileOf(kind, red);
  return (
    <span className="copies">
      <TileView tile={tile} className={value === 0 ? "absent" : undefined} />
      <select aria-label={tileLabel(tile)} value={value} onChange={({ target }) => onChange(target.selectedIndex)}>
        {COPIES.map((copies) => (
          <option key={copies}>{copies}</option>
        ))}
      </select>
    </span>
  );
}

export function WallControl({ rules, onChange }: ControlProps): ReactElement {
  const { copies } = tileSet(rules);
  return (
    <Group name="wall">
      <span className="muted">{describeValue("wall", rules)}</span>
      <div className="wall">
        {ALL_KINDS.map((kind) => (
          <Copies
            key={kind}
            kind={kind}
            value={copies[kind]}
            onChange={(count) => onChange({ wall: { ...rules.wall, [kindName(kind)]: count } })}
          />
        ))}
      </div>
    </Group>
  );
}

export function RedFivesControl({ rules, onChange }: ControlProps): ReactElement {
  const change = (suit: number, count: number): void => {
    const [man, pin, sou] = rules.red_fives.with(suit, count);
    onChange({ red_fives: [man, pin, sou] });
  };
  return (
    <Group name="red_fives">
      <div className="wall">
        {ALL_KINDS.filter(isFive).map((kind, suit) => (
          <Copies key={kind} kind={kind} red value={rules.red_fives[suit]} onChange={(count) => change(suit, count)} />
        ))}
      </div>
    </Group>
  );
}

export function UmaControl({ rules: { uma }, onChange }: ControlProps): ReactElement {
  return (
    <Group name="uma">
      <div className="row">
        {[...uma.keys()].map((place) => (
          <NumberInput
            key={place}
            aria-label={placeName(place + 1)}
            value={uma[place]}
            onChange={(value) => onChange({ uma: uma.with(place, value ?? 0) })}
          />
        ))}
      </div>
    </Group>
  );
}

export function YakuControl({ rules, onChange }: ControlProps): ReactElement {
  const { t } = useTranslation();
  const allowed = rules.allowed_yaku === "all" ? YAKU_IDS : rules.allowed_yaku;
  const allow = (ids: YakuId[]): void => onChange({ allowed_yaku: ids.length === YAKU_IDS.length ? "all" : ids });
  return (
    <Group name="allowed_yaku">
      <div className="row">
        <Button small onClick={() => allow(YAKU_IDS)}>
          {t("rules.allowAll")}
        </Button>
        <Button small onClick={() => allow([])}>
          {t("rules.allowNone")}
        </Button>
      </div>
      <div className="row">
        {YAKU_IDS.map((id) => (
          <Chip
            key={id}
            value={allowed.includes(id)}
            onChange={(on) => allow(YAKU_IDS.filter((other) => (other === id ? on : allowed.includes(other))))}
          >
            {t(`yaku.${id}`)}
          </Chip>
        ))}
      </div>
    </Group>
  );
}
