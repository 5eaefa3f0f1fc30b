import type { ComponentChild, JSX } from "preact";
import { withCommas } from "../../../game/text.js";

interface BarChartProps {
  readonly title: string;
  readonly decimals?: number;
  readonly rows: readonly (readonly [label: ComponentChild, count: number])[];
}

/** A bar chart that is also a plain table, so a screen reader gets the numbers. */
export function BarChart({ title, rows, decimals }: BarChartProps): JSX.Element {
  const most = Math.max(...rows.map(([, count]) => count));
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {rows.map(([label, count], index) => (
          <tr key={index}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ width: `calc((100% - 5em) * ${count / most})` }} />
              {decimals ? count.toFixed(decimals) : withCommas(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
