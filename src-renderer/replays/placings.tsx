import type { ReactElement } from "react";
import { Link } from "wouter";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { namesOf } from "../../src-shared/review/words";
import { placeName } from "../table/words";
import { formatPoints } from "../ui/format";

/** From first place to last. A name leads to that player's statistics. */
export function Placings({ game: { players, you } }: { game: ReplaySummary }): ReactElement {
  const names = namesOf(players);
  const ranked = players.map((player, seat) => ({ ...player, seat })).sort((a, b) => a.rank - b.rank);
  return (
    <ol className="placings">
      {ranked.map(({ seat, rank, name, score }) => (
        <li key={seat} aria-current={seat === you}>
          <span className="muted">{placeName(rank)}</span>
          {name ? (
            <Link className="clip" href={`/replays/player?${new URLSearchParams({ player: name })}`}>
              {name}
            </Link>
          ) : (
            names[seat]
          )}
          <span className="muted">{formatPoints(score)}</span>
        </li>
      ))}
    </ol>
  );
}
