/** Prices the options that leave a hand to play on with. */
import type { Action, DiscardAction } from "../../src-shared/table/actions";
import { candidatesOf, isCall, isKanAction } from "./candidates";
import { callGate, discardGate, kanBonus, kanGate, riichiGate } from "./gates";
import { type Terms, judgeOf, priceOf } from "./judgement/terms";
import { FITTED, type ModelName } from "./model";
import type { RuledOut } from "./options";
import type { Outlook } from "./outlook";
import { type Prospect, prospectsOf } from "./prospects";

export interface Appraisal {
  action: Action;
  discard: DiscardAction | null;
  prospect: Prospect;
  terms: Terms;
  price: number;
}

export interface Appraised {
  /** The weights that judged the decision. */
  model: ModelName;
  /** By price, before any gate. A chi or pon is listed once for each discard that could follow. */
  options: Appraisal[];
  ruledOut(option: Appraisal): RuledOut | null;
}

function modelFor({ situation }: Outlook, prospects: readonly Prospect[]): ModelName {
  const searched = prospects.some((prospect) => prospect.searched);
  if (situation.table.offer) return searched ? "claimSearched" : "claimSketched";
  return searched ? "turnSearched" : "turnSketched";
}

export function appraise(outlook: Outlook): Appraised {
  const prospects = prospectsOf(outlook, candidatesOf(outlook.situation));
  const model = modelFor(outlook, prospects);
  const termsOf = judgeOf(outlook, prospects);
  const options = prospects
    .flatMap((prospect) =>
      prospect.choices.map(({ action, discard }): Appraisal => {
        const terms = termsOf(prospect, action);
        if (isKanAction(action)) terms.loss -= kanBonus(outlook, prospect, action, terms.gain);
        return { action, discard, prospect, terms, price: priceOf(terms, FITTED[model]) };
      }),
    )
    .sort((a, b) => b.price - a.price);

  const ruledOut = ({ action, prospect, terms }: Appraisal): RuledOut | null => {
    const { calls, gates } = outlook.play;
    if (!calls && (isCall(action) || action.type === "daiminkan")) return "aboveLevel";
    if (isKanAction(action)) {
      const instead = options.find((option) => ["dahai", "reach", "none"].includes(option.action.type)) ?? options[0];
      return kanGate(outlook, prospect, action, instead.prospect, kanBonus(outlook, prospect, action, terms.gain));
    }
    if (!gates) return null;
    if (isCall(action)) return callGate(outlook, prospect);
    if (action.type === "reach") return riichiGate(outlook, prospect);
    return action.type === "dahai" ? discardGate(outlook, prospect, prospects) : null;
  };
  return { model, options, ruledOut };
}
