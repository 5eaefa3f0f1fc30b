import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { plural } from "../../../game/text.js";
import { labelStats, Scoreboard } from "../../../record/stats.js";
import type { StoredGame } from "../../storage/stored-game.js";
import { Chart } from "./chart.js";
import { Trend } from "./trend.js";

/** The figures for one set of rules. At first, those of the game that ended last. */
export function Figures({ games }: { games: readonly StoredGame[] }): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const played = games.filter(({ game }) => game.turns.length > 0);
  if (played.length === 0)
    return <p class="card">Finish a game, or load a file, and your figures will show here.</p>;

  const names = played.map(({ game }) => rulesInWords(game.rules));
  const choices = [...new Set(names)];
  const shown = chosen ?? names[names.length - 1];
  const board = new Scoreboard();
  const alike = played.filter((_, index) => names[index] === shown);
  for (const { game } of alike) board.add(game);
  const stats = board.overall.stats();
  const rows = Object.entries(stats.distribution).map(
    ([guesses, wins]) => [plural(Number(guesses), "guess"), wins] as const,
  );
  return (
    <>
      <section class="card stack" aria-label="Figures">
        <h2 class={choices.length > 1 ? "unseen" : undefined}>Rules: {shown}</h2>
        {choices.length > 1 && (
          <label>
            Show the figures for
            <select value={shown} onChange={(event) => choose(event.currentTarget.value)}>
              {choices.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <dl class="figures">
          {labelStats(stats).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        {rows.length > 0 && <Chart title="Wins by number of guesses" rows={rows} />}
      </section>
      <Trend key={shown} games={alike} />
    </>
  );
}
