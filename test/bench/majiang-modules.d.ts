/** The parts of the majiang packages that we use. They ship no types. Their names are Chinese mahjong terms. */
declare module "@kobalab/majiang-core" {
  namespace Majiang {
    type Rule = Record<string, unknown>;

    /** A hand. Each suit lists its copies by rank, with the red fives counted again at 0. */
    class Shoupai {
      static fromString(text: string): Shoupai;
      static valid_pai(tile: string): string | undefined;
      static valid_mianzi(meld: string): string | undefined;
      _bingpai: { _: number } & Record<"m" | "p" | "s" | "z", number[]>;
      _fulou: string[];
      /** The drawn tile, or the meld that has just been called. */
      _zimo: string | null;
      _lizhi: boolean;
      clone(): Shoupai;
      toString(): string;
    }

    /** A wall. Draws come off the end of `_pai`, and replacement tiles off its start. */
    class Shan {
      constructor(rule: Rule);
      _pai: string[];
      _baopai: string[];
      _fubaopai: string[];
    }

    /** `l` is a seat wind, `p` a tile and `m` a meld. */
    interface Message {
      kaiju?: { id: number; rule: Rule; qijia: number };
      qipai?: {
        zhuangfeng: number;
        jushu: number;
        changbang: number;
        lizhibang: number;
        defen: number[];
        baopai: string;
        shoupai: string[];
      };
      zimo?: { l: number; p: string };
      gangzimo?: { l: number; p: string };
      dapai?: { l: number; p: string };
      fulou?: { l: number; m: string };
      gang?: { l: number; m: string };
      kaigang?: { baopai: string };
      hule?: { l: number; fu?: number; fanshu?: number; fenpei: number[] };
      pingju?: { fenpei: number[] };
    }

    interface Reply {
      dapai?: string;
      fulou?: string;
      gang?: string;
      hule?: string;
      daopai?: string;
    }

    /** Without a callback, a player takes note of the message and decides nothing. */
    interface Player {
      action(message: Message, callback?: (reply?: Reply) => void): void;
    }

    class Game {
      constructor(players: Player[], callback?: () => void, rule?: Rule);
      _paipu: { log: Message[][]; defen: number[]; rank: number[]; point: string[] };
      model: { lunban: number; player_id: number[] };
      _status: string;
      _reply: Reply[];
      /** The kan whose indicator has yet to be turned. */
      _gang: string | null;
      _n_gang: number[];
      call_players(status: string): void;
      notify_players(): void;
      get_dapai(): string[];
      get_chi_mianzi(wind: number): string[];
      get_peng_mianzi(wind: number): string[];
      get_gang_mianzi(wind?: number): string[];
      allow_lizhi(): string[] | false;
      allow_hule(wind?: number): boolean;
      allow_pingju(): boolean;
      kaiju(firstDealer?: number): void;
      qipai(wall?: Shan): void;
      do_sync(): this;
    }

    function rule(overrides?: Rule): Rule;

    const Util: {
      hule_param(situation: Record<string, unknown>): object;
      hule(hand: Shoupai, ronTile: string | null, param: object): { defen: number };
      xiangting(hand: Shoupai): number;
      xiangting_yiban(hand: Shoupai): number;
      xiangting_qidui(hand: Shoupai): number;
      xiangting_guoshi(hand: Shoupai): number;
      tingpai(hand: Shoupai, shanten?: (hand: Shoupai) => number): string[] | null;
    };
  }
  export default Majiang;
}

declare module "@kobalab/majiang-ai" {
  const Ai: new () => Majiang.Player;
  export default Ai;
}
