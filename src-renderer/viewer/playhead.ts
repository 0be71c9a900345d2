import { useCallback, useEffect, useMemo, useState } from "react";
import type { Replay } from "../../src-shared/protocol/replays";
import { type Landmark, type Round, landmarkOf, nearest, roundAt, roundsOf } from "./positions";

const AUTOPLAY_MS = { move: 500, result: 3500 };
/** Safari throws if the address changes more than a few times a second. */
const ADDRESS_DELAY_MS = 400;

export interface Playhead {
  rounds: Round[];
  round: number;
  position: number;
  /** The seat at the bottom, whose decisions are reviewed. */
  seat: number;
  playing: boolean;
  /** The address of this position and seat. */
  link: string;
  /** Does nothing when there is nowhere to go. */
  seek(position: number | undefined): void;
  /** Where one step, or a jump to a landmark, would lead. */
  next(to: "step" | Landmark, backwards?: boolean): number | undefined;
  setSeat(seat: number): void;
  setPlaying(playing: boolean): void;
}

/** The last of the values allowed that is not past the number in the address. */
function linked(name: string, allowed: readonly number[]): number | undefined {
  const given = Number.parseInt(new URLSearchParams(location.search).get(name) ?? "");
  return allowed.findLast((value) => value <= given);
}

export function usePlayhead({ events, players, you, imported }: Replay): Playhead {
  const rounds = useMemo(() => roundsOf(events), [events]);
  const steps = useMemo(() => rounds.flatMap((round) => round.steps), [rounds]);
  const [position, setPosition] = useState(() => linked("position", steps) ?? 0);
  const [seat, setSeat] = useState(() => linked("seat", [...players.keys()]) ?? you ?? imported?.seat ?? 0);
  const [playing, setPlaying] = useState(false);
  const seek = useCallback((target: number | undefined): void => {
    setPlaying(false);
    if (target !== undefined) setPosition(target);
  }, []);
  const link = `${location.origin}${location.pathname}?seat=${seat}&position=${position}`;

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", link), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  useEffect(() => {
    if (!playing) return;
    const following = nearest(steps, position, false);
    const wait = "deltas" in events[position] ? AUTOPLAY_MS.result : AUTOPLAY_MS.move;
    const timer = setTimeout(() => (following === undefined ? setPlaying(false) : setPosition(following)), wait);
    return () => clearTimeout(timer);
  }, [playing, position, steps, events]);

  return {
    rounds,
    round: roundAt(rounds, position),
    position,
    seat,
    playing,
    link,
    seek,
    next(to, backwards = false): number | undefined {
      const stops = to === "step" ? steps : steps.filter((step) => landmarkOf(events[step]) === to);
      return nearest(stops, position, backwards);
    },
    setSeat,
    setPlaying,
  };
}
