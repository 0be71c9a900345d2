import { MessageCircle, SendHorizontal, Smile, Volume2, VolumeX } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { MAX_CHAT_LENGTH, STICKERS } from "../../src-shared/protocol/chat";
import { send } from "../connection/socket";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Chip, SwitchField } from "../ui/fields";
import { ChatLines } from "./chat-lines";
import { StickerFace } from "./sticker-face";
import { toggleMute, useChat, useIsHeard, useMutes } from "./store";

function MuteChoices(): ReactElement {
  const { t } = useTranslation();
  const { all, players: muted } = useMutes();
  const lobby = useConnection((state) => state.lobby);
  const me = useConnection((state) => state.playerId);
  const talkers = [...(lobby?.players ?? []), ...(lobby?.spectators ?? [])].filter(
    ({ id, is_ai, ai_type }) => id !== me && (!is_ai || ai_type === "llm"),
  );
  return (
    <div className="mutes">
      <SwitchField label={t("chat.muteAll")} value={all} onChange={(all) => useMutes.setState({ all })} />
      <div className="row">
        {talkers.map(({ id, name }) => (
          <Chip key={id} value={muted.includes(id)} onChange={() => toggleMute(id)}>
            {t("chat.mute", { name })}
          </Chip>
        ))}
      </div>
    </div>
  );
}

function Composer(): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useState("");
  const [picking, setPicking] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim() && send({ type: "chat", text })) setText("");
  };
  return (
    <>
      {picking && (
        <div className="stickers" role="group" aria-label={t("chat.stickers")}>
          {STICKERS.map((sticker) => (
            <button key={sticker} type="button" onClick={() => setPicking(!send({ type: "chat", sticker }))}>
              <StickerFace sticker={sticker} />
            </button>
          ))}
        </div>
      )}
      <form className="composer" onSubmit={submit}>
        <input
          className="input"
          aria-label={t("chat.placeholder")}
          placeholder={t("chat.placeholder")}
          maxLength={MAX_CHAT_LENGTH}
          enterKeyHint="send"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text ? (
          <Button type="submit" tone="primary" icon={SendHorizontal} label={t("chat.send")} />
        ) : (
          <Button
            icon={Smile}
            label={t("chat.stickers")}
            aria-expanded={picking}
            onClick={() => setPicking(!picking)}
          />
        )}
      </form>
    </>
  );
}

export function ChatPanel(): ReactElement {
  const { t } = useTranslation();
  const lines = useChat((chat) => chat.lines);
  const isHeard = useIsHeard();
  const allMuted = useMutes(({ all }) => all);
  const [muting, setMuting] = useState(false);
  const hasModel = useConnection(({ lobby }) => lobby?.players.some(({ ai_type }) => ai_type === "llm"));
  return (
    <section className="chat">
      <header className="row spread">
        <h2 className="caption">{t("chat.title")}</h2>
        <Button
          small
          tone="quiet"
          icon={allMuted ? VolumeX : Volume2}
          aria-expanded={muting}
          onClick={() => setMuting(!muting)}
        >
          {t(allMuted ? "chat.muted" : "chat.muting")}
        </Button>
      </header>
      {muting && <MuteChoices />}
      <ChatLines lines={lines.filter(isHeard)} />
      <Composer />
      {hasModel && <small className="muted">{t("chat.heardByModel")}</small>}
    </section>
  );
}

function OpenChat(): ReactElement {
  const newest = useChat(({ lines }) => lines.at(-1)?.id ?? 0);
  useEffect(() => useChat.setState({ readUpTo: newest }), [newest]);
  return <ChatPanel />;
}

/** For a screen with no room for the panel. */
export function ChatButton(): ReactElement {
  const { t } = useTranslation();
  const isHeard = useIsHeard();
  const count = useChat(({ lines, readUpTo }) => lines.filter((line) => line.id > readUpTo && isHeard(line)).length);
  const button = (
    <Button
      className="menu-button chat-button"
      icon={MessageCircle}
      label={count > 0 ? t("chat.unread", { count }) : t("chat.title")}
    >
      {count > 0 && <i />}
    </Button>
  );
  return (
    <Dialog title={t("chat.title")} trigger={button}>
      <OpenChat />
    </Dialog>
  );
}
