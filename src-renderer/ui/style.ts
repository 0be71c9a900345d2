import type { CSSProperties } from "react";

/** Custom properties for a `style` prop, whose type only knows the standard ones. */
export const cssVars = (values: Record<`--${string}`, string | number>): CSSProperties => values as CSSProperties;
