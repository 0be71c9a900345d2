import type { ReactElement } from "react";
import { cssVars } from "../ui/style";
import { colourOf } from "./colours";

export function PlayerName({ seats, name }: { seats: readonly string[]; name: string }): ReactElement {
  return (
    <span className="arena-player" title={name} style={cssVars({ "--colour": colourOf(seats, name) })}>
      {name}
    </span>
  );
}
