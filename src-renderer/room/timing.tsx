import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { type ClockSettings, paceSchema } from "../../src-shared/protocol/client";
import type { RoomOptions } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useIsHost } from "../connection/store";
import { SelectField } from "../ui/fields";

const seconds = (grace: number, bank: number): ClockSettings => ({ grace_ms: grace * 1000, bank_ms: bank * 1000 });
const CLOCKS = [
  ["blitz", seconds(3, 5)],
  ["brisk", seconds(5, 20)],
  ["standard", seconds(10, 60)],
  ["relaxed", seconds(30, 120)],
  ["beginners", seconds(60, 300)],
  ["none", null],
] as const;

export function Timing({ options: { clock, pace } }: { options: RoomOptions }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const nameOf = (one: ClockSettings | null): string => {
    const [preset] = CLOCKS.find(([, its]) => its?.grace_ms === one?.grace_ms && its?.bank_ms === one?.bank_ms) ?? [];
    const lengths = { grace: (one?.grace_ms ?? 0) / 1000, bank: (one?.bank_ms ?? 0) / 1000 };
    return t(preset ? `night.clocks.${preset}` : "ui.room.clockValue", lengths);
  };
  // A script may have set a clock that is not on the list.
  const clocks = new Map([...CLOCKS.map(([, one]) => one), clock].map((one) => [nameOf(one), one]));
  return (
    <section className="card">
      <h2>{t("ui.room.timing")}</h2>
      <SelectField
        label={t("ui.room.clock")}
        hint={t("ui.room.clockHint")}
        disabled={!isHost}
        value={nameOf(clock)}
        options={[...clocks.keys()]}
        nameOf={String}
        onChange={(name) => send({ type: "set_options", clock: clocks.get(name) })}
      />
      <SelectField
        label={t("ui.room.pace")}
        disabled={!isHost}
        value={pace}
        options={paceSchema.options}
        nameOf={(option) => t(`ui.room.paces.${option}`)}
        onChange={(next) => send({ type: "set_options", pace: next })}
      />
    </section>
  );
}
