import type { VNode } from "preact";
import type { ComparisonView } from "../../../views/page/comparison-view.ts";
import { Remarks } from "../parts/notice.tsx";
import { Points } from "../problem/statement-text.tsx";

export function ComparisonCharts({
  comparison: { findings, charts, legend, notes },
}: {
  comparison: ComparisonView;
}): VNode {
  return (
    <section class="stack" aria-label="Comparison">
      <Points points={findings} />
      <ul class="row wrap legend small">
        {legend.map(({ name, colour }) => (
          <li key={name} style={{ "--key": colour }}>
            {name}
          </li>
        ))}
      </ul>
      <div class="charts">
        {charts.map(({ title, svg }) => (
          <figure key={title}>
            <figcaption>{title}</figcaption>
            {/* These are the charts of the HTML report, which escape all users' text */}
            <div dangerouslySetInnerHTML={{ __html: svg }} />
          </figure>
        ))}
      </div>
      <Remarks remarks={notes} />
    </section>
  );
}
