import type { YakuId } from "../../src-shared/scoring/yaku";

/**
 * A winning hand for each yaku that is a pattern, set by set in mpsz, with the winning tile last. The winds are those of
 * the South seat in the East round. The other yaku depend on when a hand is won, not on what is in it.
 */
export const EXAMPLES: Partial<Record<YakuId, string>> = {
  pinfu: "123m 567m 345p 99p 678s",
  tanyao: "234m 666m 345p 678s 88p",
  iipeikou: "223344m 678p 999s 33z",
  "seat-wind": "222z 234m 567p 789s 11p",
  "round-wind": "111z 345m 123p 678s 99m",
  haku: "555z 123m 456p 678s 22s",
  hatsu: "666z 456m 789p 234s 88m",
  chun: "777z 678m 234p 345s 99p",
  chiitoitsu: "11m 44m 22p 77p 33s 99s 66z",
  chanta: "123m 789p 999s 333z 11p",
  ittsu: "123p 456p 789p 345s 88m",
  sanshoku: "345m 345p 345s 789s 11m",
  "sanshoku-doukou": "777m 777p 777s 123s 44z",
  sankantsu: "2222m 6666p 9999s 345s 88m",
  toitoi: "333m 99p 888p 444z 222s",
  sanankou: "222m 555p 999s 678m 33z",
  shousangen: "555z 666z 234m 678p 77z",
  honroutou: "111m 999p 33z 444z 111s",
  ryanpeikou: "112233m 667788p 44s",
  junchan: "123m 789m 111p 789s 99p",
  honitsu: "123s 345s 888s 333z 44z",
  chinitsu: "123p 345p 567p 888p 99p",
  daisangen: "555z 666z 777z 234m 88p",
  suuankou: "222m 666m 99s 444p 777s",
  "suuankou-tanki": "333m 888p 222s 444z 66p",
  tsuuiisou: "111z 333z 555z 44z 777z",
  ryuuiisou: "234s 234s 666s 888s 66z",
  chinroutou: "111m 999m 111p 99p 999s",
  chuuren: "111m 2245678m 999m 3m",
  "junsei-chuuren": "111p 2345678p 999p 5p",
  kokushi: "119m 19p 19s 1234z 567z",
  "kokushi-13": "19m 19p 19s 1234z 567z 1m",
  daisuushii: "111z 222z 333z 55p 444z",
  shousuushii: "111z 222z 333z 345s 44z",
  suukantsu: "1111m 4444p 7777s 6666z 22s",
};
