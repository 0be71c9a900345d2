/// <reference path="./svg.d.ts" />
/** A review as one page that needs nothing else: no script, no request. */
import { html } from "htm/preact";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { formatMoment } from "../../../src-shared/i18n/format";
import { roundName } from "../../../src-shared/i18n/round-name";
import { i18n, translate } from "../../../src-shared/i18n/translate";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { Review } from "../../../src-shared/protocol/review";
import { roughly } from "../../../src-shared/review/explain";
import { aboutTheJudge, costliestOf, isCostly, namesOf, summaryOf, whereOf } from "../../../src-shared/review/words";
import { apply } from "../../../src-shared/table/apply";
import { mask } from "../../../src-shared/table/mask";
import { emptyTable } from "../../../src-shared/table/state";
import faces from "../../../src-shared/tiles/tiles.svg?raw";
import { decisionView } from "./decision";
import { STYLE } from "./style";

const COSTLIEST = 5;

function roundsView({ events }: GameRecord, { seat, decisions }: Review, names: string[]): VNode[] {
  const byPosition = new Map(decisions.map((decision) => [decision.position, decision]));
  const rounds: { name: string; clean: boolean; views: VNode[] }[] = [];
  const table = emptyTable([]);
  for (const [position, event] of events.entries()) {
    apply(table, mask(event, seat));
    if (event.type === "start_kyoku") rounds.push({ name: roundName(event), clean: true, views: [] });
    const decision = byPosition.get(position);
    if (!decision) continue;
    const round = rounds[rounds.length - 1];
    round.views.push(decisionView(decision, table, seat, names));
    round.clean &&= !isCostly(decision);
  }
  return rounds.map(
    ({ name, clean, views }) => html`<section class=${clean ? "clean" : undefined}><h2>${name}</h2>${views}</section>`,
  );
}

function costliestView(review: Review): VNode {
  const costliest = costliestOf(review);
  if (costliest.length === 0) return html`<p>${translate("review.noMistakes")}</p>`;
  const items = costliest
    .slice(0, COSTLIEST)
    .map(
      (decision) =>
        html`<li><a href="#at-${decision.position}">${whereOf(decision)}</a> −${roughly(decision.loss)}</li>`,
    );
  return html`<h2>${translate("review.report.costliest")}</h2><ol>${items}</ol>`;
}

export function reportOf(record: GameRecord, review: Review): string {
  const names = namesOf(record.players);
  const title = translate("review.report.title", { name: names[review.seat] });
  const page = html`<html lang=${i18n.language}>
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <title>${title}</title>
      <style dangerouslySetInnerHTML=${{ __html: STYLE }} />
    </head>
    <body>
      <div id="faces" aria-hidden="true" dangerouslySetInnerHTML=${{ __html: faces }} />
      <h1>${title}</h1>
      <p class="muted">${[translate(`rules.preset.${record.preset}`), formatMoment(record.finished_at), ...names].join(" · ")}</p>
      <p>${summaryOf(review)}</p>
      <p class="muted">${aboutTheJudge()}</p>
      ${costliestView(review)}
      <input id="all" type="checkbox" /> <label for="all">${translate("review.report.showAll")}</label>
      ${roundsView(record, review, names)}
    </body>
  </html>`;
  return `<!doctype html>\n${renderToString(page)}\n`;
}
