export const illegal = {} as const;
