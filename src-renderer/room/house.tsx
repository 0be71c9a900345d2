import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { coverSchema, seatingSchema } from "../../src-shared/protocol/client";
import type { RoomOptions } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useIsHost } from "../connection/store";
import { SelectField, SwitchField } from "../ui/fields";

/** The host's choices that are neither rules nor timing. */
export function House({ options }: { options: RoomOptions }): ReactElement {
  const { t } = useTranslation();
  const disabled = !useIsHost();
  return (
    <section className="card">
      <h2>{t("night.house")}</h2>
      <SelectField
        label={t("night.seating.label")}
        disabled={disabled}
        value={options.seating}
        options={seatingSchema.options}
        nameOf={(option) => t(`night.seating.${option}`)}
        onChange={(seating) => send({ type: "set_options", seating })}
      />
      <SelectField
        label={t("night.cover.label")}
        hint={t("night.cover.hint")}
        disabled={disabled}
        value={options.cover}
        options={coverSchema.options}
        nameOf={(option) => t(`night.cover.${option}`)}
        onChange={(cover) => send({ type: "set_options", cover })}
      />
      <SwitchField
        label={t("night.coach.allow")}
        hint={t("night.coach.allowHint")}
        disabled={disabled}
        value={options.coach}
        onChange={(coach) => send({ type: "set_options", coach })}
      />
    </section>
  );
}
