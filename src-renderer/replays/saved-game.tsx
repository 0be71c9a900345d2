import { Download, Pencil, Star, Trash2, Undo2 } from "lucide-react";
import { type FormEvent, type ReactElement, memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ReplayChange } from "../../src-shared/protocol/replay-query";
import { MAX_TITLE_LENGTH, type ReplaySummary } from "../../src-shared/protocol/replays";
import { api } from "../connection/api";
import { useConnection } from "../connection/store";
import { rulesTitle } from "../rules/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { formatMoment } from "../ui/format";
import { toast } from "../ui/toast";
import { Downloads } from "./downloads";
import { Placings } from "./placings";

function Rename({ title, onDone }: { title: string; onDone: (title?: string) => void }): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(title);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onDone(typed.trim());
  };
  return (
    <Dialog title={t("replays.game.rename")} onClose={() => onDone()}>
      <form className="stack" onSubmit={submit}>
        <TextField
          label={t("replays.game.title")}
          value={typed}
          onChange={setTyped}
          maxLength={MAX_TITLE_LENGTH}
          autoFocus
        />
        <Button tone="primary" type="submit">
          {t("replays.game.save")}
        </Button>
      </form>
    </Dialog>
  );
}

/** A deleted game keeps its place until the list is fetched again, which is how the deletion is undone. */
export const SavedGame = memo(({ listed }: { listed: ReplaySummary }): ReactElement => {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const [changes, setChanges] = useState<ReplayChange>({});
  const [renaming, setRenaming] = useState(false);
  const game = { ...listed, ...changes };
  const { id, title, starred, deleted } = game;
  const change = (next: ReplayChange): Promise<void> =>
    api(`/replays/${id}`, { method: "PATCH", body: JSON.stringify(next) })
      .then(() => setChanges((earlier) => ({ ...earlier, ...next })))
      .catch(({ message }: Error) => toast(message));
  const rename = (typed?: string): void => {
    setRenaming(false);
    if (typed !== undefined) change({ title: typed });
  };
  const rules = rulesTitle(game.preset, game.length);
  const facts = [title && rules, formatMoment(game.finished_at), t("replays.game.rounds", { count: game.rounds })];

  if (deleted) {
    return (
      <article className="card saved-game">
        <p className="row spread muted" role="status">
          {t("replays.game.deleted", { title: title || rules })}
          <Button icon={Undo2} autoFocus onClick={() => change({ deleted: false })}>
            {t("replays.game.undo")}
          </Button>
        </p>
      </article>
    );
  }
  return (
    <article className="card saved-game">
      <header>
        <span className="row">
          <Link className="clip" href={`/replays/${id}`}>
            {title || rules}
          </Link>
          <small className="muted">{facts.filter(Boolean).join(" · ")}</small>
          {!game.complete && <span className="badge">{t("replays.game.incomplete")}</span>}
        </span>
        {isOwner && (
          <Button
            tone="quiet"
            icon={Star}
            label={t("replays.game.star")}
            aria-pressed={starred}
            onClick={() => change({ starred: !starred })}
          />
        )}
        {isOwner && (
          <Button tone="quiet" icon={Pencil} label={t("replays.game.rename")} onClick={() => setRenaming(true)} />
        )}
        <Dialog
          title={t("replays.download.title")}
          trigger={<Button tone="quiet" icon={Download} label={t("replays.download.title")} />}
        >
          <p className="muted">{t("replays.download.hint")}</p>
          <Downloads id={id} />
        </Dialog>
        {isOwner && (
          <Button
            tone="quiet"
            icon={Trash2}
            label={t("replays.game.delete")}
            onClick={() => change({ deleted: true })}
          />
        )}
      </header>
      <Placings game={game} />
      {renaming && <Rename title={title} onDone={rename} />}
    </article>
  );
});
