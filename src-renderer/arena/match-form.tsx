import { Play } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { ArenaRequest } from "../../src-shared/protocol/arena";
import { MAX_ARENA_GAMES } from "../../src-shared/protocol/arena-limits";
import { PRESETS, PRESET_NAMES, type PresetName } from "../../src-shared/rules/presets";
import { Button } from "../ui/button";
import { Field, NumberInput, SelectField } from "../ui/fields";
import { command } from "./calls";

const LENGTHS = ["single", "east", "south"] as const;

export function MatchForm({ known }: { known: string[] }): ReactElement {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  // The Bot Lab sends a bot here.
  const sent = new URLSearchParams(location.search);
  const [preset, setPreset] = useState<PresetName>(sent.get("players") === "3" ? "tenhou-3p" : "tenhou");
  const [length, setLength] = useState<(typeof LENGTHS)[number]>("south");
  const [chosen, setChosen] = useState([
    known.find((name) => name === sent.get("seat")) ?? "rule-based",
    "rule-based:normal",
    "rule-based:easy",
    "random",
  ]);
  const [games, setGames] = useState<number | null>(120);
  const [seed, setSeed] = useState("1");
  const seats = chosen.slice(0, PRESETS[preset].players);

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    const response = await command("POST", "", {
      preset,
      length,
      seats,
      games: games ?? 0,
      seed,
    } satisfies ArenaRequest);
    if (response) navigate(`/arena/${(await response.json()).id}`);
  }

  return (
    <form className="card match-form" onSubmit={start}>
      <h2>{t("arena.screen.newRun")}</h2>
      <SelectField
        label={t("arena.screen.rules")}
        value={preset}
        options={PRESET_NAMES}
        nameOf={(name) => t(`rules.preset.${name}`)}
        onChange={setPreset}
      />
      <SelectField
        label={t("arena.screen.length")}
        value={length}
        options={LENGTHS}
        nameOf={(name) => t(`rules.choice.length.${name}`)}
        onChange={setLength}
      />
      {seats.map((name, entrant) => {
        const label = t("arena.screen.player", { number: entrant + 1 });
        const choose = (other: string): void => setChosen(chosen.with(entrant, other));
        return <SelectField key={label} label={label} value={name} options={known} nameOf={String} onChange={choose} />;
      })}
      <Field label={t("arena.screen.games")} hint={t("arena.screen.gamesHint", { players: seats.length })}>
        <NumberInput required min={1} max={MAX_ARENA_GAMES} value={games} onChange={setGames} />
      </Field>
      <Field label={t("arena.screen.seed")} hint={t("arena.screen.seedHint")}>
        <input className="input" required value={seed} onChange={({ target }) => setSeed(target.value)} />
      </Field>
      <Button type="submit" tone="primary" icon={Play}>
        {t("arena.screen.start")}
      </Button>
    </form>
  );
}
