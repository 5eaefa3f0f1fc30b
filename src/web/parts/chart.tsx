import type { JSX } from "preact";
import { withCommas } from "../../game/text.js";

interface ChartProps {
  readonly title: string;
  readonly rows: readonly (readonly [label: string, count: number])[];
}

/** A bar chart that is also a plain table, so a screen reader gets the figures. */
export function Chart({ title, rows }: ChartProps): JSX.Element {
  const most = Math.max(...rows.map(([, count]) => count));
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {rows.map(([label, count], index) => (
          <tr key={index}>
            <th scope="row">{label}</th>
            <td>
              <span class="bar" style={{ width: `calc((100% - 5em) * ${count / most})` }} />
              {withCommas(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
