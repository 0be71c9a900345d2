import { translate } from "./translate";

const WINDS = ["east", "south", "west", "north"] as const;

export const windName = (wind: number): string => translate(`game.wind.${WINDS[wind]}`);

/** Such as "East 2" or "South 4, 1 honba". */
export function roundName({ wind, dealer, honba }: { wind: number; dealer: number; honba: number }): string {
  const parts = { wind: windName(wind), number: dealer + 1, honba };
  return translate(honba > 0 ? "game.roundWithHonba" : "game.round", parts);
}
