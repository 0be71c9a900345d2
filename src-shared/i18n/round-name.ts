import { type TextKey, translate } from "./translate";

/** Such as "East 2" or "South 4, 1 honba". */
export function roundName({ wind, dealer, honba }: { wind: number; dealer: number; honba: number }): string {
  const parts = { wind: translate(`game.wind.${wind}` as TextKey), number: dealer + 1, honba };
  return translate(honba > 0 ? "game.roundWithHonba" : "game.round", parts);
}
