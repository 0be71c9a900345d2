import { type ReactElement, type ReactNode, memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { GRADES, type Grade, type Review } from "../../src-shared/protocol/review";
import { explain, roughly } from "../../src-shared/review/explain";
import { aboutTheJudge, headingOf, summaryOf, whereOf } from "../../src-shared/review/words";
import type { Fetched } from "../connection/api";
import { Choices } from "../review/choices";
import { Dangers } from "../review/dangers";
import { Button } from "../ui/button";
import { Chip } from "../ui/fields";
import type { Playhead } from "./playhead";
import { nearest } from "./positions";

const LEAST_GRADES = ["inaccuracy", "mistake", "close", "best"] as const;

interface ListProps {
  review: Review;
  /** The position on show, if it is one of the review's. */
  current: number | undefined;
  seek: Playhead["seek"];
}

const DecisionList = memo(({ review, current, seek }: ListProps): ReactElement => {
  const { t } = useTranslation();
  const [least, setLeast] = useState<Grade>("inaccuracy");
  const [byLoss, setByLoss] = useState(true);
  const listed = review.decisions.filter(({ grade }) => GRADES.indexOf(grade) >= GRADES.indexOf(least));
  if (byLoss) listed.sort((a, b) => b.loss - a.loss);
  return (
    <section className="box decisions">
      <h2 className="caption">{t("review.thisGame")}</h2>
      <p>{summaryOf(review)}</p>
      <div className="row spread">
        <select
          className="input"
          aria-label={t("review.show")}
          value={least}
          onChange={({ target }) => setLeast(LEAST_GRADES[target.selectedIndex])}
        >
          {LEAST_GRADES.map((grade) => (
            <option key={grade} value={grade}>
              {t(`review.least.${grade}`)}
            </option>
          ))}
        </select>
        <Chip value={byLoss} onChange={setByLoss}>
          {t("review.byLoss")}
        </Chip>
      </div>
      {listed.length === 0 && <p className="muted">{t("review.noMistakes")}</p>}
      <div className="lines">
        {listed.map((decision) => (
          <button
            key={decision.position}
            type="button"
            aria-current={decision.position === current}
            onClick={() => seek(decision.position)}
          >
            <span>{whereOf(decision)}</span>
            <small className="muted clip">{t(`review.kind.${decision.kind}`)}</small>
            <strong className={`graded-${decision.grade}`}>{roughly(-decision.loss || 0)}</strong>
          </button>
        ))}
      </div>
      <small className="muted">{aboutTheJudge()}</small>
    </section>
  );
});

interface TabProps {
  review: Fetched<Review>;
  playhead: Playhead;
  names: readonly string[];
  /** More about the decision on show. It is hidden between decisions, and so keeps what it has fetched. */
  about: ReactNode;
  /** Goes between that decision and the list of them all. */
  children: ReactNode;
}

function Current({ review: { data, error }, playhead, names }: Omit<TabProps, "about" | "children">): ReactElement {
  const { t } = useTranslation();
  const { position, seat, seek } = playhead;
  if (error) return <p className="box muted">{error}</p>;
  if (!data) {
    return (
      <label className="box muted">
        {t("review.working")}
        <progress />
      </label>
    );
  }
  const decision = data.decisions.find((candidate) => candidate.position === position);
  if (!decision) {
    const next = nearest(
      data.decisions.map((candidate) => candidate.position),
      position,
      false,
    );
    return (
      <section className="box">
        <p className="muted">{t("review.noDecision", { name: names[seat] })}</p>
        <Button small disabled={next === undefined} onClick={() => seek(next)}>
          {t("review.nextDecision")}
        </Button>
      </section>
    );
  }
  return (
    <>
      <section className={`box verdict ${decision.grade}`}>
        <h2 className="caption">{headingOf(decision)}</h2>
        <p>{explain(decision)}</p>
      </section>
      <Choices advice={decision} />
      <Dangers threats={decision.threats} names={names} />
    </>
  );
}

export function ReviewTab({ about, children, ...props }: TabProps): ReactElement {
  const { review, playhead } = props;
  const current = review.data?.decisions.find(({ position }) => position === playhead.position)?.position;
  return (
    <>
      <div className="current">
        <Current {...props} />
        <div className="box about" hidden={current === undefined}>
          {about}
        </div>
      </div>
      {children}
      {review.data && <DecisionList review={review.data} current={current} seek={playhead.seek} />}
    </>
  );
}
