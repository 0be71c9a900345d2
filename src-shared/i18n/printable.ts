/** A name from a log must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\uFFFD");
