import type { Review } from "../../src-shared/protocol/review";
import type { Library } from "../replays/library";
import type { Background, Runner } from "../workers/background";
import type { Reviewable } from "./review";
import type * as Jobs from "./review.worker";
import { keepLosses } from "./statistics";

/** A host's reviews, which are made in the background. */
export class Reviews {
  private readonly run: Runner<typeof Jobs>;

  constructor(
    private readonly library: Library,
    background: Background,
  ) {
    this.run = background.jobsOf<typeof Jobs>("review");
  }

  ofGame({ rules, events }: Reviewable, seat: number): Promise<Review> {
    return this.run("ofGame", { game: { rules, events }, seat });
  }

  /** Its losses go into the player's statistics. */
  async ofSaved(id: string, seat: number): Promise<Review> {
    const review = await this.run("ofSaved", { gzip: this.library.packed(id), seat });
    keepLosses(this.library, id, review);
    return review;
  }

  report(id: string, seat: number): Promise<string> {
    return this.run("report", { gzip: this.library.packed(id), seat });
  }
}
