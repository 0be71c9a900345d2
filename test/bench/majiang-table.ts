/** majiang-core's engine, asking one function for every reply in place of its four players. */
import Majiang from "@kobalab/majiang-core";

/** Riichi is one entry, as it is for us; its discard is chosen next. */
export const RIICHI: Majiang.Reply = { dapai: "*" };
export const PASS: Majiang.Reply = {};

export abstract class MajiangTable extends Majiang.Game {
  constructor(rule: Majiang.Rule) {
    super([], undefined, rule);
  }

  /** By seat wind, the replies to the latest move. */
  protected abstract choose(legal: Majiang.Reply[][]): Majiang.Reply[];

  override kaiju(): void {
    super.kaiju(0);
  }

  override call_players(status: string): void {
    this._status = status;
    const replies = this.choose([0, 1, 2, 3].map((wind) => this.legalReplies(status, wind)));
    for (const [wind, reply] of replies.entries()) this._reply[this.model.player_id[wind]] = reply;
  }

  override notify_players(): void {}

  private legalReplies(status: string, wind: number): Majiang.Reply[] {
    const onTurn = wind === this.model.lunban;
    if (onTurn && (status === "zimo" || status === "gangzimo")) return this.afterDraw();
    if (onTurn && status === "fulou" && !this._gang) return this.get_dapai().map((dapai) => ({ dapai }));
    const robbable = status === "gang" && /[-+=]/.test(this._gang ?? "");
    if (onTurn || (status !== "dapai" && !robbable)) return [];
    const claims: Majiang.Reply[] = this.allow_hule(wind) ? [{ hule: "-" }] : [];
    if (status === "dapai") {
      const chis = wind === (this.model.lunban + 1) % 4 ? this.get_chi_mianzi(wind) : [];
      for (const fulou of [this.get_peng_mianzi(wind), this.get_gang_mianzi(wind), chis].flat()) claims.push({ fulou });
    }
    return claims.length > 0 ? [...claims, PASS] : claims;
  }

  private afterDraw(): Majiang.Reply[] {
    const replies: Majiang.Reply[] = this.get_dapai().map((dapai) => ({ dapai }));
    for (const gang of this.get_gang_mianzi()) replies.push({ gang });
    if (this.allow_hule()) replies.push({ hule: "-" });
    if (this.allow_lizhi()) replies.push(RIICHI);
    if (this.allow_pingju()) replies.push({ daopai: "-" });
    return replies;
  }
}
