import { ArrowUp, Bot, Plus, User, X } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { aiTypeSchema } from "../../src-shared/protocol/client";
import type { Lobby, Member } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useConnection, useIsHost } from "../connection/store";
import { LlmSeatsButton } from "../llm/seats-button";
import { windName } from "../table/words";
import { Button } from "../ui/button";
import { useSettings } from "../ui/settings";
import { LevelSelect } from "./level-select";
import { OwnerSeats } from "./owner-seats";

/** `seat` is given where the order of the list is the order of play. */
function MemberRow({ member, hostId, seat }: { member: Member; hostId: string; seat?: number }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const isYou = useConnection(({ playerId }) => playerId === member.id);
  const { id, name, is_ai, ai_type, level, connected } = member;
  return (
    <li className="seat">
      {is_ai ? <Bot aria-hidden /> : <User aria-hidden />}
      {seat !== undefined && <span className="wind muted">{windName(seat)}</span>}
      <strong className="clip">{name}</strong>
      {isYou && <span className="badge">{t("ui.room.you")}</span>}
      {id === hostId && <span className="badge">{t("ui.room.host")}</span>}
      {is_ai && ai_type && <span className="badge">{t(level ? `strategy.level.${level}` : `ui.ai.${ai_type}`)}</span>}
      {!connected && <span className="badge loss">{t("ui.room.away")}</span>}
      {isHost && seat !== undefined && seat > 0 && (
        <Button
          tone="quiet"
          icon={ArrowUp}
          label={t("night.seating.moveUp", { name })}
          onClick={() => send({ type: "move_player", player_id: id, seat: seat - 1 })}
        />
      )}
      {isHost && !isYou && (
        <Button
          tone="quiet"
          icon={X}
          label={t("ui.room.remove", { name })}
          onClick={() => send({ type: "remove_player", player_id: id })}
        />
      )}
    </li>
  );
}

function AddAi(): ReactElement {
  const { t } = useTranslation();
  const { rule_based, dummy, service } = aiTypeSchema.enum;
  const hasService = useConnection(({ lobby }) => lobby?.ai_available);
  const level = useSettings((settings) => settings.level);
  return (
    <div className="row add-players">
      <Button small icon={Plus} onClick={() => send({ type: "add_ai", ai_type: rule_based, level })}>
        {t("ui.room.add.rule_based")}
      </Button>
      <LevelSelect />
      {[dummy, ...(hasService ? [service] : [])].map((ai_type) => (
        <Button key={ai_type} small icon={Plus} onClick={() => send({ type: "add_ai", ai_type })}>
          {t(`ui.room.add.${ai_type}`)}
        </Button>
      ))}
      <OwnerSeats />
    </div>
  );
}

export function Seats({ lobby }: { lobby: Lobby }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const { players, spectators, max_players, host_id } = lobby;
  const seated = useConnection(({ playerId }) => players.some(({ id }) => id === playerId));
  const empty = [...Array(max_players).keys()].slice(players.length);
  const rows = (members: Member[], inOrder = false): ReactElement[] =>
    members.map((member, seat) => (
      <MemberRow key={member.id} member={member} hostId={host_id} seat={inOrder ? seat : undefined} />
    ));
  return (
    <section className="card">
      <div className="row spread">
        <h2>{t("ui.room.seats")}</h2>
        <Button small disabled={!seated && empty.length === 0} onClick={() => send({ type: seated ? "stand" : "sit" })}>
          {t(seated ? "ui.room.stand" : "ui.room.sit")}
        </Button>
      </div>
      <ul className="stack" aria-label={t("ui.room.seats")}>
        {rows(players, lobby.options.seating === "arranged")}
        {empty.map((seat) => (
          <li key={seat} className="seat empty">
            {t("ui.room.emptySeat")}
          </li>
        ))}
      </ul>
      {isHost && empty.length > 0 && <AddAi />}
      <LlmSeatsButton />
      {spectators.length > 0 && (
        <>
          <h3 className="caption">{t("ui.room.spectators", { count: spectators.length })}</h3>
          <ul className="stack">{rows(spectators)}</ul>
        </>
      )}
    </section>
  );
}
