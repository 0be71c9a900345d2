import type { Action } from "../../src-shared/table/actions";
import { decide, priceOptions } from "../strategy/decide";
import type { PricedOption, StrategySettings } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";

export interface DecideTask {
  view: PublicGameView;
  settings: StrategySettings;
}

export const price = (view: PublicGameView): PricedOption[] => priceOptions(view);

export default ({ view, settings }: DecideTask): Action => decide(view, settings);
