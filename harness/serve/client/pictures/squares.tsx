import type { VNode } from "preact";
import type { GridPicture, Labelled } from "../../../problem/model/picture.ts";
import type { Board } from "../../../views/page/board.ts";
import { Drawing } from "./drawing.tsx";
import { halfWidth } from "./network.tsx";

interface Square {
  label: string;
  look: string;
}

interface SquaresProps {
  rows: { label: string; squares: Square[] }[];
  columnLabels: string[];
}

const SIDE = 28;
const MARGIN = 18;
/** What the characters of a problem's own drawing are filled as. Any other is a piece. */
const LOOKS: Record<string, string> = { "·": "blank", ".": "blank", "#": "solid", "~": "tinted", "•": "dotted" };

function Squares({ rows, columnLabels }: SquaresProps): VNode {
  const all = rows.flatMap(({ squares }) => squares);
  const across = Math.max(SIDE, ...all.map(({ label }) => 2 * halfWidth(label) - 2));
  const left = rows.some(({ label }) => label) ? MARGIN : 1;
  const width = left + across * Math.max(...rows.map(({ squares }) => squares.length)) + 1;
  const bottom = SIDE * rows.length + 1;
  const description = rows.map(({ squares }) => squares.map(({ label }) => label).join(" ")).join("; ");
  return (
    <Drawing description={description} box={[0, 0, width, bottom + (columnLabels.length > 0 ? MARGIN : 1)]}>
      {rows.map(({ label, squares }, row) => (
        <g key={row} transform={`translate(${left} ${1 + row * SIDE})`}>
          <text class="axis" x={-10} y={SIDE / 2}>
            {label}
          </text>
          {squares.map((square, column) => (
            <g key={column} class={`square ${square.look}`}>
              <rect x={column * across + 1} y={1} width={across - 2} height={SIDE - 2} rx={4} />
              <text x={(column + 0.5) * across} y={SIDE / 2}>
                {square.label}
              </text>
            </g>
          ))}
        </g>
      ))}
      {columnLabels.map((label, column) => (
        <text key={column} class="axis" x={left + (column + 0.5) * across} y={bottom + 9}>
          {label}
        </text>
      ))}
    </Drawing>
  );
}

export function Grid({ picture: { rows } }: { picture: GridPicture }): VNode {
  const labels = new Set(rows.flat().map(({ label }) => label));
  // In a grid of two kinds of cell, the shape is what matters.
  const isMap = rows.length > 1 && labels.size <= 2;
  const lookOf = ({ label, differs }: Labelled): string =>
    differs
      ? "differs"
      : label === "." || label === "·"
        ? "blank"
        : isMap && /^(1|true|#|X|Q)$/.test(label)
          ? "tinted"
          : "";
  const numbered = rows.map((cells, row) => ({
    label: rows.length > 1 ? String(row) : "",
    squares: cells.map((cell) => ({ label: cell.label, look: lookOf(cell) })),
  }));
  const columns = Math.max(...rows.map(({ length }) => length));
  return <Squares rows={numbered} columnLabels={Array.from({ length: columns }, (_, column) => String(column))} />;
}

export function BoardSquares({ board }: { board: Board }): VNode {
  const rows = board.rows.map(({ label, squares }) => ({
    label,
    squares: squares.map((mark) => ({ label: mark, look: LOOKS[mark] ?? "piece" })),
  }));
  return <Squares rows={rows} columnLabels={board.columnLabels} />;
}
