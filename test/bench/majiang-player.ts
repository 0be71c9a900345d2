import Ai from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";
import type { Action, MeldAction } from "../../src-shared/table/actions";
import type { GameEvent, StartKyoku } from "../../src-shared/table/events";
import { HIDDEN, type Tile, kindOf } from "../../src-shared/tiles/tile";
import { majiangMeld, majiangTile, tileFromMajiang } from "./majiang-notation";

/** majiang's defaults are Tenhou's rules, but for double yakuman. */
export const TENHOU_RULE = Majiang.rule({ ダブル役満あり: false });

const SEATS = 4;

/**
 * majiang-ai at a table under Tenhou's rules. `observe` takes the seat's masked events and decides nothing, so it can
 * follow a game that someone else played. `choose` does all the thinking.
 */
export class MajiangPlayer {
  private readonly ai = new Ai();
  private dealer = 0;
  private riichiDeclared = false;
  private replacementDue = false;
  private lastDiscarder = 0;
  /** This round's pons by kind, as they were written: a kakan must repeat the text. */
  private readonly pons = new Map<number, string>();
  /**
   * The AI decides while it reads a message, and counts a winning tile as passed straight afterwards. So the latest
   * message is held back until we know whether it needs an answer.
   */
  private unread: Majiang.Message | null = null;
  private reply: Majiang.Reply = {};

  constructor(private readonly seat: number) {
    this.ai.action({ kaiju: { id: seat, rule: TENHOU_RULE, qijia: 0 } });
  }

  observe(event: GameEvent): void {
    const message = this.messageFor(event);
    if (!message) return;
    if (this.unread) this.ai.action(this.unread);
    this.unread = message;
  }

  /**
   * The AI's move, which must be among `legal`: nothing is ever played in its place. After `reach`, choosing again
   * among the discards gives the tile that it declared with.
   */
  choose(legal: readonly Action[]): Action {
    if (this.unread) {
      this.ai.action(this.unread, (reply = {}) => {
        this.reply = reply;
      });
      this.unread = null;
    }
    const action = this.actionFor(this.reply, legal);
    if (!action) throw new Error(`majiang-ai chose ${JSON.stringify(this.reply)} from ${JSON.stringify(legal)}`);
    return action;
  }

  private actionFor({ hule, daopai, dapai, fulou, gang }: Majiang.Reply, legal: readonly Action[]): Action | undefined {
    const offered = (type: Action["type"]): Action | undefined => legal.find((action) => action.type === type);
    if (hule) return offered("hora");
    if (daopai) return offered("ryukyoku");
    if (dapai) return (dapai.endsWith("*") && offered("reach")) || discardFor(dapai, legal);
    const meld = fulou ?? gang;
    if (!meld) return offered("none");
    return legal.find((action) => "consumed" in action && this.meldText(action, this.seat) === meld);
  }

  private messageFor(event: GameEvent): Majiang.Message | null {
    switch (event.type) {
      case "start_kyoku":
        return this.deal(event);
      case "tsumo": {
        const draw = { l: this.windOf(event.actor), p: event.pai === HIDDEN ? "" : majiangTile(event.pai) };
        const message = this.replacementDue ? { gangzimo: draw } : { zimo: draw };
        this.replacementDue = false;
        return message;
      }
      case "reach":
        this.riichiDeclared = true;
        return null;
      case "dahai": {
        const p = majiangTile(event.pai) + (event.tsumogiri ? "_" : "") + (this.riichiDeclared ? "*" : "");
        this.riichiDeclared = false;
        this.lastDiscarder = event.actor;
        return { dapai: { l: this.windOf(event.actor), p } };
      }
      case "chi":
      case "pon":
      case "daiminkan": {
        const m = this.meldText(event, event.actor);
        if (event.type === "pon") this.pons.set(kindOf(event.pai), m);
        this.replacementDue = event.type === "daiminkan";
        return { fulou: { l: this.windOf(event.actor), m } };
      }
      case "ankan":
      case "kakan":
        this.replacementDue = true;
        return { gang: { l: this.windOf(event.actor), m: this.meldText(event, event.actor) } };
      case "dora":
        return { kaigang: { baopai: majiangTile(event.indicator) } };
      default:
        // It takes the scores from the next deal, and uses nothing else from a result.
        return null;
    }
  }

  private deal({ wind, dealer, honba, sticks, scores, hands, indicator }: StartKyoku): Majiang.Message {
    if (scores.length !== SEATS || indicator === null) throw new Error("majiang-ai needs four players and dora");
    this.dealer = dealer;
    this.riichiDeclared = false;
    this.replacementDue = false;
    const seats = scores.map((_, seatWind) => (dealer + seatWind) % SEATS);
    const handText = (tiles: Tile[]): string => (tiles.includes(HIDDEN) ? "" : tiles.map(majiangTile).join(""));
    return {
      qipai: {
        zhuangfeng: wind,
        jushu: dealer,
        changbang: honba,
        lizhibang: sticks,
        defen: seats.map((seat) => scores[seat]),
        baopai: majiangTile(indicator),
        shoupai: seats.map((seat) => handText(hands[seat])),
      },
    };
  }

  private meldText(meld: MeldAction, actor: number): string {
    if (meld.type === "kakan") return this.pons.get(kindOf(meld.pai)) + majiangTile(meld.pai)[1];
    return majiangMeld(meld, (this.lastDiscarder + SEATS - actor) % SEATS);
  }

  private windOf(seat: number): number {
    return (seat + SEATS - this.dealer) % SEATS;
  }
}

/** Beside a red five, majiang lists a drawn plain five as a discard from the hand too. It is the same tile. */
function discardFor(dapai: string, legal: readonly Action[]): Action | undefined {
  const tile = tileFromMajiang(dapai);
  const discards = legal.filter((action) => action.type === "dahai").filter(({ pai }) => pai === tile);
  return discards.find(({ tsumogiri }) => tsumogiri === dapai.includes("_")) ?? discards[0];
}
