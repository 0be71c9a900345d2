import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { whyNot } from "../../src-shared/table/why-not";
import { kindOf } from "../../src-shared/tiles/tile";
import { useSuggestion } from "../coach/advice";
import { Coach } from "../coach/on-demand";
import { useConnection } from "../connection/store";
import { Table, type TableProps } from "../table/table";
import { useSettings } from "../ui/settings";
import { toast } from "../ui/toast";
import { Autoplay } from "./autoplay";
import { CallButtons } from "./call-buttons";
import { Clock } from "./clock";
import { type Slot, useHandOrder } from "./hand-order";
import { afterRiichi, missingButton, outlookOf } from "./outlook";
import { OwnHand, type Pick } from "./own-hand";
import { useTurn } from "./turn";
import { Waits } from "./waits";

/** The table of someone who has a seat: `viewer` is theirs to play. */
export function PlayerTable({ children, ...props }: TableProps): ReactElement {
  const { table, rules, viewer: seat } = props;
  const { t } = useTranslation();
  const showWaits = useSettings((settings) => settings.showWaits);
  const turn = useTurn();
  const suggested = useSuggestion();
  const order = useHandOrder(table, seat);
  const [pick, setPick] = useState<Pick | null>(null);
  const [played, setPlayed] = useState<string | null>(null);
  const awaitsHost = useConnection(({ answered }) => answered !== null);
  if (played && !awaitsHost) setPlayed(null);
  const { request, pending, discardable } = turn;
  const playing = table.results.length === 0;
  if (pick && !playing) setPick(null);
  const picked = order.slots.find(({ key }) => key === pick?.key)?.tile ?? null;
  const expected = pending?.name === "riichi" ? afterRiichi(table, seat) : table;
  const leaving = picked ?? (table.players[seat].riichi === "accepted" ? table.drawn : null);
  const outlook = showWaits && playing ? outlookOf(expected, rules, seat, leaving) : null;

  const missing = missingButton(table, rules, seat);
  useEffect(() => {
    if (missing) toast(t(`illegal.${missing}`));
  }, [missing, t]);

  const play = ({ key, tile, drawn }: Slot): void => {
    if (discardable.includes(tile)) {
      turn.discard(tile, drawn);
      setPick(null);
      setPlayed(key);
      // The button stays behind as another copy of the tile, where a second Enter would find it.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } else if (discardable.length > 0) {
      const reason = whyNot(expected, rules, seat, { type: "dahai", pai: tile });
      toast(t(`illegal.${reason}`));
    }
  };

  // The discard that goes with a call is asked about again once the call is made.
  const suggestedTile = suggested?.action.type === (pending ? "reach" : "dahai") ? suggested.discard : null;
  const hand = (
    <OwnHand
      suggested={suggestedTile}
      played={played}
      order={order}
      discardable={discardable}
      takesKeys={playing}
      pick={pick}
      onPick={setPick}
      onPlay={play}
    />
  );
  const prompt = (
    <>
      {outlook && <Waits outlook={outlook} minHan={rules.min_han} />}
      {playing && request && (
        <div className="decision">
          <Coach part="button" names={props.names} />
          {pick?.firm && !pending && picked !== null && discardable.includes(picked) && (
            <span className="hint touch-only">{t("table.tapAgain")}</span>
          )}
          <CallButtons suggested={suggested?.action.type} turn={turn} request={request} table={table} />
          {request.time && <Clock time={request.time} />}
        </div>
      )}
    </>
  );
  return (
    <Table {...props} lit={picked === null ? null : kindOf(picked)} hand={hand} prompt={prompt}>
      {playing && <Autoplay request={pending ? null : request} table={table} seat={seat} />}
      {children}
    </Table>
  );
}
