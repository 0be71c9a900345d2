/** From a query to the SQL that lists its games, newest first. Only fixed text goes into the SQL; values are bound. */
import type { ReplayQuery } from "../../src-shared/protocol/replay-query";

export interface Reader {
  /** The person whose seat `you` names. */
  personId: string;
  /** Anyone else sees only the games that they played in. */
  isOwner: boolean;
}

const MAX_SEARCH_WORDS = 8;

/** Letter case and full-width forms make no difference to a search. */
export const searchable = (text: string): string => text.normalize("NFKC").toLowerCase();

/** The plus keeps SQLite to the game's own few seats, and off the index of a player with thousands of games. */
const seatWhere = (condition: string): string => `(SELECT seat FROM players WHERE game = id AND +(${condition}))`;

export const SUMMARY_COLUMNS = `id, games.finished_at, preset, length, rounds, complete, title, starred,
  (SELECT json_group_array(json_object(
     'name', name, 'is_ai', json(iif(is_ai, 'true', 'false')), 'score', score, 'rank', rank, 'result', result
   ) ORDER BY seat) FROM players WHERE game = id) AS players,
  ${seatWhere("person = :personId")} AS you`;

/** What must hold of some seat. The first has the fewest games, as a rule, so the list is read along its index. */
function seatConditions({ player, rank }: ReplayQuery, { isOwner }: Reader): string[] {
  const placed = rank === undefined ? "" : " AND rank = :rank";
  if (player !== undefined) return [...(isOwner ? [] : ["person = :personId"]), `name = :player${placed}`];
  return isOwner && !placed ? [] : [`person = :personId${placed}`];
}

export function listingOf(query: ReplayQuery, reader: Reader): { sql: string; values: object } {
  const [lead, ...others] = seatConditions(query, reader);
  const source = lead
    ? `(SELECT finished_at AS day, game AS key, seat AS found FROM players WHERE ${lead})
       CROSS JOIN games ON games.finished_at = day AND +id = key`
    : "games";
  const [date, id] = lead ? ["day", "key"] : ["games.finished_at", "id"];
  const words =
    searchable(query.search ?? "")
      .match(/\S+/g)
      ?.slice(0, MAX_SEARCH_WORDS) ?? [];
  const conditions = [
    "deleted_at IS NULL",
    ...others.map((seat) => `EXISTS ${seatWhere(seat)}`),
    ...words.map((_, nth) => `instr(words, :word${nth})`),
    // Two seats of one game can have the same name.
    lead && `NOT EXISTS ${seatWhere(`seat < found AND ${lead}`)}`,
    query.preset && "preset = :preset",
    query.length && "length = :length",
    query.starred && "starred",
    query.since && `${date} >= :since`,
    query.before && `${date} < :before`,
    query.after && `(${date}, ${id}) < ((SELECT finished_at FROM games WHERE id = :after), :after)`,
  ].filter(Boolean);
  return {
    sql: `SELECT ${SUMMARY_COLUMNS} FROM ${source} WHERE ${conditions.join(" AND ")}
          ORDER BY ${date} DESC, ${id} DESC LIMIT :limit`,
    values: {
      ...query,
      ...Object.fromEntries(words.map((word, nth) => [`word${nth}`, word])),
      personId: reader.personId,
      limit: query.limit ?? -1,
    },
  };
}
