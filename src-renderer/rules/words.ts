/** Options and their values in plain words. */
import { formatList } from "../../src-shared/i18n/format";
import type { Refusal } from "../../src-shared/i18n/refusal";
import { type TextKey, translate } from "../../src-shared/i18n/translate";
import type { PresetName } from "../../src-shared/rules/presets";
import type { RuleName, Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { YAKU_IDS, type YakuId } from "../../src-shared/scoring/yaku";
import { formatTiles } from "../../src-shared/tiles/notation";
import { ALL_KINDS, tileOf } from "../../src-shared/tiles/tile";
import { formatChange, formatPoints } from "../ui/format";

export const optionName = (name: RuleName): string => translate(`rules.option.${name}`);

/** For an option with named values. A test checks that each value has its words. */
export const choiceName = (name: RuleName, value: string): string =>
  translate(`rules.choice.${name}.${value}` as TextKey);

export const rulesTitle = (preset: PresetName, length: Rules["length"]): string =>
  `${translate(`rules.preset.${preset}`)} · ${choiceName("length", length)}`;

function describeWall(rules: Rules): string {
  const { tiles, copies } = tileSet(rules);
  const short = [0, 1, 2, 3].flatMap((count) => {
    const kinds = formatTiles(ALL_KINDS.filter((kind) => copies[kind] === count).map((kind) => tileOf(kind)));
    return kinds ? translate(count === 0 ? "rules.value.without" : "rules.value.copies", { count, kinds }) : [];
  });
  return formatList([translate("rules.value.tiles", { count: tiles.length }), ...short]);
}

function describeYaku(allowed: Rules["allowed_yaku"]): string {
  const list = (ids: readonly YakuId[]): string => formatList(ids.map((id) => translate(`yaku.${id}`)));
  if (allowed === "all") return translate("rules.value.all");
  const banned = YAKU_IDS.filter((id) => !allowed.includes(id));
  if (banned.length === 0) return translate("rules.value.all");
  if (allowed.length === 0) return translate("rules.value.none");
  return banned.length < allowed.length
    ? translate("rules.value.allBut", { list: list(banned) })
    : translate("rules.value.only", { list: list(allowed) });
}

export function describeValue(name: RuleName, rules: Rules): string {
  if (name === "wall") return describeWall(rules);
  if (name === "allowed_yaku") return describeYaku(rules.allowed_yaku);
  if (name === "uma") return rules.uma.map(formatChange).join(" / ");
  if (name === "red_fives") return rules.red_fives.join(" / ");
  const value = rules[name];
  if (value === null) return translate("rules.value.none");
  if (typeof value === "boolean") return translate(value ? "rules.value.yes" : "rules.value.no");
  return typeof value === "number" ? formatPoints(value) : choiceName(name, value);
}

/** For a refusal whose `field` is an option, or a part of one such as `uma.2`: it is named as the editor names it. */
export function describeRefusal({ key, params }: Refusal): string {
  const [name] = `${params?.field}`.split(".");
  return translate(key, { ...params, field: optionName(name as RuleName) });
}
