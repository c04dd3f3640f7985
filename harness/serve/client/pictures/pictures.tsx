import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../../problem/model/node-table.ts";
import type { CaseView } from "../../../views/page/case-view.ts";
import { Intervals } from "./intervals.tsx";
import { LinkedNodes, ListedEdges } from "./linked.tsx";
import { BoardSquares, Grid } from "./squares.tsx";

function Drawn({ picture }: { picture: Picture }): VNode {
  return useMemo(() => {
    if ("links" in picture) return <LinkedNodes picture={picture} />;
    if (picture.layout === "grid") return <Grid picture={picture} />;
    return picture.layout === "intervals" ? <Intervals picture={picture} /> : <ListedEdges picture={picture} />;
  }, [picture]);
}

export function Pictures({
  shown: { pictures, drawing },
}: {
  shown: Pick<CaseView, "pictures" | "drawing">;
}): VNode | null {
  if (pictures.length === 0 && !drawing) return null;
  // Intervals share an axis, which shows only with one picture under another.
  const isStacked = pictures.some(({ picture }) => picture.layout === "intervals");
  return (
    <div class={`pictures ${isStacked ? "stacked" : ""}`}>
      {drawing && (
        <figure>
          {typeof drawing === "string" ? <pre>{drawing}</pre> : <BoardSquares board={drawing} />}
          {typeof drawing !== "string" && drawing.legend && <figcaption>{drawing.legend}</figcaption>}
        </figure>
      )}
      {pictures.map(({ title, picture }) => (
        <figure key={title} class={title === "expected" ? "right" : ""}>
          <figcaption>{title}</figcaption>
          <Drawn picture={picture} />
        </figure>
      ))}
    </div>
  );
}
