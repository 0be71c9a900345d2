import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import { mjaiName } from "../../src-shared/tiles/notation";
import { ALL_KINDS, tileOf } from "../../src-shared/tiles/tile";
import { Move } from "./parts";

/** What each bit of Mortal's `mask_bits` stands for. A chi is named for where the claimed tile lies in it. */
const MORTAL_MOVES: readonly (MjaiAction | string)[] = [
  ...[...ALL_KINDS.map((kind) => mjaiName(tileOf(kind))), "5mr", "5pr", "5sr"].map(
    (pai) => ({ type: "dahai", pai }) as const,
  ),
  ...["reach", "chi_low", "chi_mid", "chi_high", "pon", "kan", "hora", "ryukyoku", "none"],
];

function metaIn(received: string): Record<string, unknown> {
  try {
    const { meta } = JSON.parse(received);
    return typeof meta === "object" ? { ...meta } : { meta };
  } catch {
    return {};
  }
}

function valuedMoves({ q_values, mask_bits }: Record<string, unknown>): { bit: number; value: number }[] {
  if (!Array.isArray(q_values) || !Number.isSafeInteger(mask_bits)) return [];
  const bits = [...MORTAL_MOVES.keys()].filter((bit) => (BigInt(mask_bits as number) >> BigInt(bit)) & 1n);
  if (bits.length !== q_values.length) return [];
  return bits.map((bit, nth) => ({ bit, value: Number(q_values[nth]) })).sort((a, b) => b.value - a.value);
}

/** A reply's `meta`. Mortal's values are set beside their moves, best first. */
export function Meta({ received }: { received: string }): ReactElement | null {
  const { t } = useTranslation();
  const meta = metaIn(received);
  const moves = valuedMoves(meta);
  const decoded = moves.length > 0 ? ["q_values", "mask_bits"] : [];
  const others = Object.entries(meta).filter(([name, value]) => value !== undefined && !decoded.includes(name));
  if (moves.length + others.length === 0) return null;
  return (
    <table className="grid lab-meta">
      <caption className="caption">{t("lab.detail.meta")}</caption>
      <tbody>
        {moves.map(({ bit, value }) => {
          const move = MORTAL_MOVES[bit];
          return (
            <tr key={bit}>
              <th>{typeof move === "string" ? move : <Move action={move} />}</th>
              <td className="number">{value.toFixed(3)}</td>
            </tr>
          );
        })}
        {others.map(([name, value]) => (
          <tr key={name}>
            <th>{name}</th>
            <td>{JSON.stringify(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
