import type { Action } from "../../src-shared/table/actions";
import { decide } from "../strategy/decide";
import type { StrategySettings } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";

export interface DecideTask {
  view: PublicGameView;
  settings: StrategySettings;
}

export default ({ view, settings }: DecideTask): Action => decide(view, settings);
