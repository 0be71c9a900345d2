import clsx from "clsx";
import { type MouseEvent, type PointerEvent, type ReactElement, useRef } from "react";
import type { Tile } from "../../src-shared/tiles/tile";
import { CoachMark } from "../coach/mark";
import { TileView } from "../table/tile";
import { useKeys } from "../ui/keys";
import { useSettings } from "../ui/settings";
import { cssVars } from "../ui/style";
import type { HandOrder, Slot } from "./hand-order";

/** How many tiles a row holds on an upright phone. */
const SHORT_ROW = 7;

/** A tile that is only pointed at is not yet `firm`: one more tap discards a firm one. */
export interface Pick {
  key: string;
  firm: boolean;
}

interface HandProps {
  order: HandOrder;
  /** Empty while it is not this player's turn. */
  discardable: readonly Tile[];
  /** Off while a result is up, which has its own use for the keys. */
  takesKeys: boolean;
  /** By the coach. */
  suggested: Tile | null;
  /** The key of a tile that is discarded, until the host confirms it. */
  played: string | null;
  pick: Pick | null;
  onPick: (pick: Pick | null) => void;
  onPlay: (slot: Slot) => void;
}

/** The slot under the pointer, from the grid and not from the tiles, which may be on their way somewhere. */
function indexAt({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): number {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = currentTarget.children[0] as HTMLElement;
  const cell = (offset: number, size: number, whole: number): number =>
    Math.max(0, Math.min(Math.floor(offset / size), Math.round(whole / size) - 1));
  return cell(clientY - top, offsetHeight, height) * SHORT_ROW + cell(clientX - left, offsetWidth, width);
}

export function OwnHand({
  order: { slots, move },
  discardable,
  takesKeys,
  suggested,
  played,
  pick,
  onPick,
  onPlay,
}: HandProps): ReactElement {
  const confirmDiscard = useSettings((settings) => settings.confirmDiscard);
  const hand = useRef<HTMLDivElement>(null);
  const press = useRef({ touch: false, index: -1, dragged: false });
  const marked = slots.findLastIndex(({ tile }) => tile === suggested);
  const picked = slots.findIndex(({ key }) => key === pick?.key);

  const focus = (slot?: Slot): void => {
    if (!slot) return;
    onPick({ key: slot.key, firm: true });
    hand.current?.querySelector<HTMLElement>(`[data-key="${slot.key}"]`)?.focus();
  };
  const step =
    (by: number) =>
    ({ shiftKey }: KeyboardEvent): void => {
      if (picked < 0) focus(slots.at(by < 0 ? -1 : 0));
      else focus(shiftKey ? move(picked, picked + by) : slots.at((picked + by) % slots.length));
    };
  const playOrPick = (): void => (picked < 0 ? focus(slots.at(-1)) : onPlay(slots[picked]));
  useKeys(takesKeys ? { arrowleft: step(-1), arrowright: step(1), enter: playOrPick, " ": playOrPick } : {});

  const click = (slot: Slot, { detail }: MouseEvent): void => {
    const byPointer = detail > 0;
    if (byPointer && press.current.dragged) return;
    const twice = byPointer && (press.current.touch || confirmDiscard);
    if (twice && !(pick?.firm && pick.key === slot.key)) onPick({ key: slot.key, firm: true });
    else onPlay(slot);
  };
  const hover = (slot: Slot, { pointerType }: PointerEvent): void => {
    if (pointerType === "mouse" && pick?.key !== slot.key) onPick({ key: slot.key, firm: false });
  };
  const drag = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons === 0) return;
    const index = indexAt(event);
    if (move(press.current.index, index)) press.current = { ...press.current, index, dragged: true };
  };

  return (
    <div
      ref={hand}
      className="own-hand"
      style={cssVars({ "--slots": slots.length - (slots.length % 3) + 2 })}
      onPointerDown={(event) => {
        press.current = { touch: event.pointerType !== "mouse", index: indexAt(event), dragged: false };
      }}
      onPointerMove={drag}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && !pick?.firm && onPick(null)}
    >
      {slots.map((slot, index) => {
        const playable = discardable.includes(slot.tile);
        return (
          <button
            key={slot.key}
            type="button"
            className={clsx({
              picked: index === picked,
              played: slot.key === played,
              apart: slot.drawn,
              playable,
              barred: !playable && discardable.length > 0,
            })}
            style={cssVars({ "--index": index, "--row": Math.floor(index / SHORT_ROW), "--column": index % SHORT_ROW })}
            data-key={slot.key}
            tabIndex={index === (picked < 0 ? slots.length - 1 : picked) ? 0 : -1}
            onClick={(event) => click(slot, event)}
            onPointerMove={(event) => hover(slot, event)}
            onFocus={({ target }) => target.matches(":focus-visible") && onPick({ key: slot.key, firm: true })}
          >
            <TileView tile={slot.tile} className={clsx({ drawn: slot.drawn })} />
            {index === marked && <CoachMark />}
          </button>
        );
      })}
    </div>
  );
}
