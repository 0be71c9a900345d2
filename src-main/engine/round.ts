import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { type Action, PASS, TENPAI } from "../../src-shared/table/actions";
import type { GameEvent, Offer, RoundResult, RoundStart } from "../../src-shared/table/events";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import { chomboDeltas } from "../../src-shared/table/payments";
import { isInRange } from "../../src-shared/table/riichi";
import { type TableState, seatAfter } from "../../src-shared/table/state";
import { NORTH, type Tile, sortTiles, tileOf } from "../../src-shared/tiles/tile";
import { type Answer, type Answers, type Ask, caller, seatsAnswering } from "./claims";
import { abortAfterDiscard, drawnRound, exhaustiveDraw, tenpaiSeats, wins } from "./results";
import type { Wall } from "./tile-source";

/** One deal, from its first draw to its result. Each step ends by asking seats, or by ending the round. */
export class Round {
  /** Empty once the round is over. */
  asks: Ask[] = [];
  private answers: (Answer | undefined)[] = [];
  private draws = 0;
  private replacements = 0;
  /** The places in the dead wall of the indicators that have been turned, or would have been without dora. */
  private kansShown = 0;
  /** An indicator that waits for the discard after its kan. */
  private doraOwed = false;

  constructor(
    private readonly rules: Rules,
    private readonly table: TableState,
    private readonly wall: Wall,
    /** Logs the event and applies it to the table. */
    private readonly emit: (event: GameEvent) => void,
  ) {}

  /** What the indicator that waits for a discard will be. */
  get owedIndicator(): Tile | null {
    return this.doraOwed && this.rules.kan_dora ? this.wall.indicator(this.kansShown + 1) : null;
  }

  deal({ wind, dealer, honba, sticks, scores }: RoundStart): void {
    const hands = this.wall.hands.map(sortTiles);
    const indicator = this.rules.dora ? this.wall.indicator(0) : null;
    const { live } = tileSet(this.rules);
    this.emit({ type: "start_kyoku", wind, dealer, honba, sticks, scores, hands, indicator, live });
    this.draw(dealer, this.wall.draw(this.draws++));
  }

  answer(ask: Ask, answer: Answer): void {
    if (ask.kind === "turn") {
      this.takeTurn(ask.seat, answer);
      return;
    }
    this.answers[ask.seat] = answer;
    this.asks = this.asks.filter((open) => open !== ask);
    if (this.asks.length > 0) return;
    // When several seats err at once only the lowest pays, and even a legal ron is void.
    const offender = this.answers.findIndex((given) => given?.type === "chombo");
    if (offender >= 0) this.chombo(offender);
    else if (ask.kind === "tenpai") this.showHands(this.answers);
    else if (this.table.offer) this.resolveClaims(this.table.offer, this.answers);
  }

  private draw(actor: number, pai: Tile): void {
    this.emit({ type: "tsumo", actor, pai });
    this.askTurn();
  }

  private askTurn(): void {
    this.asks = [{ seat: this.table.turn, kind: "turn", actions: turnActions(this.table, this.rules) }];
  }

  private askTogether(asks: Ask[]): void {
    this.asks = asks;
    this.answers = this.table.scores.map(() => undefined);
  }

  private takeTurn(actor: number, answer: Answer): void {
    switch (answer.type) {
      case "dahai":
        this.turnOwedDora();
        this.offer({ type: "dahai", actor, pai: answer.pai, tsumogiri: answer.tsumogiri });
        break;
      case "ankan":
      case "kakan":
        this.offer({ type: answer.type, actor, pai: answer.pai, consumed: answer.consumed });
        break;
      case "kita":
        this.offer({ type: "kita", actor, pai: tileOf(NORTH) });
        break;
      case "reach":
        this.emit({ type: "reach", actor });
        this.askTurn();
        break;
      case "hora":
        if (this.table.drawn !== null) this.win([actor], this.table.drawn);
        break;
      case "ryukyoku":
        this.end({ ...drawnRound(this.table, "kyushu_kyuhai", [actor]), actor });
        break;
      case "chombo":
        this.chombo(actor);
        break;
      default:
        throw new Error(`${answer.type} is not a move for a turn`);
    }
  }

  private offer(offer: Offer): void {
    this.emit(offer);
    const asks: Ask[] = [];
    for (let seat = 0; seat < this.rules.players; seat++) {
      const actions = claimActions(this.table, this.rules, seat);
      if (actions.length > 0) asks.push({ seat, kind: "claim", actions });
    }
    if (asks.length > 0) this.askTogether(asks);
    else this.letPass(offer);
  }

  private resolveClaims(offer: Offer, answers: Answers): void {
    const winners = seatsAnswering(answers, offer.actor, "hora");
    const seat = caller(answers);
    if (winners.length === 3 && this.rules.abort_triple_ron) this.end(drawnRound(this.table, "sanchaho", winners));
    else if (winners.length > 0) this.win(this.rules.head_bump ? [winners[0]] : winners, offer.pai);
    else if (seat >= 0) this.call(seat, answers[seat], offer);
    else this.letPass(offer);
  }

  private call(actor: number, answer: Answer | undefined, { actor: target, pai }: Offer): void {
    if (answer?.type !== "chi" && answer?.type !== "pon" && answer?.type !== "daiminkan") return;
    if (!this.acceptRiichi()) return;
    this.emit({ type: answer.type, actor, target, pai, consumed: answer.consumed });
    if (answer.type === "daiminkan") this.drawReplacement(actor, this.rules.instant_dora_daiminkan);
    else this.askTurn();
  }

  private letPass({ type, actor }: Offer): void {
    const { table, rules } = this;
    if (type !== "dahai") {
      const instant = type === "ankan" ? rules.instant_dora_ankan : rules.instant_dora_kakan;
      this.drawReplacement(actor, type === "kita" ? null : instant);
      return;
    }
    if (!this.acceptRiichi()) return;
    const abort = abortAfterDiscard(table, rules);
    if (abort) this.end(abort);
    else if (table.live > 0) this.draw(seatAfter(table, actor), this.wall.draw(this.draws++));
    else this.askWhoShows();
  }

  /** `instantDora` is null for a kita, which earns no indicator. */
  private drawReplacement(actor: number, instantDora: boolean | null): void {
    this.turnOwedDora();
    this.doraOwed = instantDora !== null;
    if (instantDora) this.turnOwedDora();
    this.draw(actor, this.wall.replacement(this.replacements++));
  }

  private turnOwedDora(): void {
    if (!this.doraOwed) return;
    this.doraOwed = false;
    this.kansShown++;
    if (this.rules.kan_dora) this.emit({ type: "dora", indicator: this.wall.indicator(this.kansShown) });
  }

  /** Takes the stick for a riichi whose discard was not won on. False if paying it ended the game. */
  private acceptRiichi(): boolean {
    const { table, rules } = this;
    const actor = table.turn;
    if (table.players[actor].riichi !== "declared") return true;
    this.emit({ type: "reach_accepted", actor, cost: rules.riichi_stick });
    if (rules.bust !== "at_once" || isInRange(table.scores[actor], rules)) return true;
    this.end({ ...drawnRound(table, "bust"), actor });
    return false;
  }

  private askWhoShows(): void {
    const actions: Action[] = [TENPAI, PASS];
    const undecided = this.rules.may_hide_tenpai
      ? tenpaiSeats(this.table).filter((seat) => this.table.players[seat].riichi === "none")
      : [];
    if (undecided.length > 0) this.askTogether(undecided.map((seat) => ({ seat, kind: "tenpai", actions })));
    else this.showHands([]);
  }

  private showHands(answers: Answers): void {
    const shown = tenpaiSeats(this.table).filter((seat) => answers[seat]?.type !== "none");
    this.end(exhaustiveDraw(this.table, this.rules, shown));
  }

  private uraIndicators(): Tile[] {
    const ura = this.rules.ura_dora ? [this.wall.ura(0)] : [];
    for (let nth = 1; nth <= this.kansShown && this.rules.kan_ura_dora; nth++) ura.push(this.wall.ura(nth));
    return ura;
  }

  private win(winners: readonly number[], pai: Tile): void {
    this.end(...wins(this.table, this.rules, winners, pai, () => this.uraIndicators()));
  }

  private chombo(actor: number): void {
    // A riichi stands once its discard is out. One that never got that far costs no stick.
    if (this.table.offer && !this.acceptRiichi()) return;
    this.end({ ...drawnRound(this.table, "chombo"), actor, deltas: chomboDeltas(this.table, this.rules, actor) });
  }

  private end(...results: RoundResult[]): void {
    for (const result of results) this.emit(result);
    this.emit({ type: "end_kyoku" });
    this.asks = [];
  }
}
