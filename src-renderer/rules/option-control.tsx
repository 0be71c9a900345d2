import type { ComponentType, ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { ZodEnum, ZodNumber, type ZodTypeAny, ZodUnion } from "zod";
import type { RuleName } from "../../src-shared/rules/schema";
import { Field, NumberInput, SelectField, SwitchField } from "../ui/fields";
import { type ControlProps, RedFivesControl, UmaControl, WallControl, YakuControl } from "./list-controls";
import { choiceName, optionName } from "./words";

const LIST_CONTROLS: Partial<Record<RuleName, ComponentType<ControlProps>>> = {
  uma: UmaControl,
  wall: WallControl,
  red_fives: RedFivesControl,
  allowed_yaku: YakuControl,
};

/** A range with more steps than this is typed and not picked. */
const MOST_CHOICES = 13;

function numberChoices(schema: ZodTypeAny): number[] | null {
  if (schema instanceof ZodUnion) return schema.options.map(({ value }: { value: number }) => value);
  if (!(schema instanceof ZodNumber)) return null;
  const { minValue: min, maxValue: max } = schema;
  if (min === null || max === null || max - min >= MOST_CHOICES) return null;
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}

/** The control that suits the option's schema, so that a new option needs only its words. */
export function OptionControl({
  name,
  schema,
  rules,
  onChange,
}: ControlProps & { name: RuleName; schema: ZodTypeAny }): ReactElement {
  const { t } = useTranslation();
  const ListControl = LIST_CONTROLS[name];
  if (ListControl) return <ListControl rules={rules} onChange={onChange} />;
  const value = rules[name];
  const label = optionName(name);
  const set = (next: unknown): void => onChange({ [name]: next });
  if (typeof value === "boolean") return <SwitchField label={label} value={value} onChange={set} />;
  if (schema instanceof ZodEnum) {
    return (
      <SelectField
        label={label}
        value={`${value}`}
        options={schema.options}
        nameOf={(option) => choiceName(name, option)}
        onChange={set}
      />
    );
  }
  const choices = numberChoices(schema);
  if (choices)
    return <SelectField label={label} value={Number(value)} options={choices} nameOf={String} onChange={set} />;
  return (
    <Field label={label}>
      <NumberInput
        step={100}
        placeholder={schema.isNullable() ? t("rules.value.none") : undefined}
        value={value === null ? null : Number(value)}
        onChange={(typed) => set(schema.isNullable() ? typed : typed ?? 0)}
      />
    </Field>
  );
}
