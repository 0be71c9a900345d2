/** One decision of the report. The templates escape every value that is put into them. */
import { html } from "htm/preact";
import type { VNode } from "preact";
import { tilesOf } from "../../../src-shared/hand/hand";
import { formatChance, formatPoints } from "../../../src-shared/i18n/format";
import { windName } from "../../../src-shared/i18n/round-name";
import { translate } from "../../../src-shared/i18n/translate";
import type { Choice, ReviewedDecision, Threat } from "../../../src-shared/protocol/review";
import { explain } from "../../../src-shared/review/explain";
import * as words from "../../../src-shared/review/words";
import { type PlayerState, type TableState, seatWind } from "../../../src-shared/table/state";
import { tileLabel } from "../../../src-shared/tiles/label";
import { tileName } from "../../../src-shared/tiles/notation";
import { HIDDEN, type Tile, tileOf } from "../../../src-shared/tiles/tile";

const SHOWN_CHOICES = 6;

const tileView = (tile: Tile, mark = ""): VNode =>
  html`<svg class="tile ${mark}" role="img" aria-label=${tileLabel(tile)}><use href="#tile-${tileName(tile)}" /></svg>`;

const group = (tiles: readonly Tile[]): VNode =>
  html`<span class="group">${tiles.filter((tile) => tile !== HIDDEN).map((tile) => tileView(tile))}</span>`;

const melds = ({ melds }: PlayerState): VNode[] => melds.map(({ tiles }) => group(tiles));

function choiceRow(choice: Choice, played: boolean): VNode {
  const figures = words.figuresOf(choice);
  const marks = [played && translate("review.played"), choice.ruled_out && translate("review.ruledOut")];
  return html`<tr class=${played ? "played" : undefined}>
    <th>${group(words.tilesOfChoice(choice))}${words.actionWord(choice)} <small>${marks.filter(Boolean).join(", ")}</small></th>
    ${words.FIGURES.map((figure) => html`<td>${figures[figure]}</td>`)}
  </tr>`;
}

function dangers(threat: Threat, name: string): VNode {
  const tiles = threat.tiles.map(
    (danger) => html`<span title=${words.dangerOf(danger)}>
      ${tileView(tileOf(danger.kind))}${formatChance(danger.risk)}
      <small>${translate(`review.danger.mark.${danger.reason}`)}</small>
    </span>`,
  );
  return html`<h3>${words.threatTitle(threat, name)}</h3><div class="danger">${tiles}</div>`;
}

function rivers(table: TableState, names: readonly string[]): VNode {
  const rows = table.players.map(
    (player, seat) => html`<tr>
      <th>${names[seat]}<br /><small>${windName(seatWind(table, seat))} · ${formatPoints(table.scores[seat])}</small></th>
      <td>
        <span class="group">
          ${player.river.map(({ tile, riichi, tsumogiri }) => tileView(tile, riichi ? "riichi" : tsumogiri ? "tsumogiri" : ""))}
        </span>
        ${melds(player)}
      </td>
    </tr>`,
  );
  return html`<table class="rivers">${rows}</table>`;
}

/** `table` is what the seat saw. */
export function decisionView(decision: ReviewedDecision, table: TableState, seat: number, names: string[]): VNode {
  const { position, grade, choices, played, threats } = decision;
  const player = table.players[seat];
  return html`<details id="at-${position}" class=${grade} open=${words.isCostly(decision)}>
    <summary>${words.headingOf(decision)}</summary>
    <p class="hand">${group(tilesOf(player.hand))}${table.offer && group([table.offer.pai])}${melds(player)}</p>
    <p>${explain(decision)}</p>
    <div class="scrolls">
      <table class="choices">
        <thead>
          <tr>${(["choice", ...words.FIGURES] as const).map((column) => html`<th>${translate(`review.column.${column}`)}</th>`)}</tr>
        </thead>
        <tbody>${choices.map((choice, nth) => (nth < SHOWN_CHOICES || nth === played) && choiceRow(choice, nth === played))}</tbody>
      </table>
    </div>
    ${threats.map((threat) => dangers(threat, names[threat.seat]))}
    <h3>${translate("review.report.indicators")} ${group(table.indicators)}</h3>
    ${rivers(table, names)}
  </details>`;
}
