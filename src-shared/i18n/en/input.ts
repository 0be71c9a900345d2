export const hand = {
  notMpsz: '"{{text}}" is not mpsz: write digits, then m, p, s or z, as in 123m055p77z',
  noSuchTile: "there is no tile {{tile}}; the honours are 1z to 7z",
} as const;
export const impossibleRules = {} as const;
export const log = {} as const;
