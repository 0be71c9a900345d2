import type { ReactElement, ReactNode } from "react";
import { parseTiles } from "../../src-shared/tiles/notation";
import { TileRow } from "../table/tile";
import "./start.css";

const EMBLEM = parseTiles("1s0p7z1p9m");

export function Welcome({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactElement {
  return (
    <div className="welcome">
      <header>
        <span aria-hidden>
          <TileRow tiles={EMBLEM} />
        </span>
        <h1>{title}</h1>
        <p>{lead}</p>
      </header>
      {children}
    </div>
  );
}
