// The Your games screen.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { plural } from "../../../game/text.js";
import { labelStats, Stats } from "../../../record/stats.js";
import { BarChart } from "../../components/coaching/bar-chart.js";
import { finishedGames, scoredGames, unfinishedGames } from "../../state/games.js";
import type { StoredGame } from "../../state/stored-game.js";
import { Calendar } from "../play/calendar.js";
import { BackUp } from "./back-up.js";
import { GameList } from "./game-list.js";
import { SaveAndLoad } from "./save-and-load.js";
import { Trend } from "./trend.js";

export function YourGames(): JSX.Element {
  const newestFirst = [...finishedGames.value, ...unfinishedGames.value].reverse();
  return (
    <div class="columns">
      <div class="stack">
        <Statistics games={scoredGames.value} />
        {newestFirst.length > 0 && <GameList games={newestFirst} />}
      </div>
      <div class="stack">
        <section class="card stack" aria-label="Daily numbers">
          <h2>Daily numbers</h2>
          <Calendar />
        </section>
        <BackUp />
        <SaveAndLoad />
      </div>
    </div>
  );
}

/** The statistics for one set of rules. At first, those of the game that ended last. */
function Statistics({ games }: { games: readonly StoredGame[] }): JSX.Element {
  const [chosen, setChosen] = useState<string | null>(null);
  const played = games.filter(({ game }) => game.turns.length > 0);
  if (played.length === 0)
    return <p class="card">Finish a game, or load a file, and your scores will show here.</p>;

  const names = played.map(({ game }) => rulesInWords(game.rules));
  const choices = [...new Set(names)];
  const shown = choices.find((name) => name === chosen) ?? names[names.length - 1];
  const stats = new Stats();
  const matching = played.filter((_, index) => names[index] === shown);
  for (const { game } of matching) stats.add(game);
  const rows = Object.entries(stats.distribution).map(
    ([guesses, wins]) => [plural(Number(guesses), "guess"), wins] as const,
  );
  return (
    <>
      <section class="card stack" aria-label="Your scores">
        <h2 class={choices.length > 1 ? "visually-hidden" : undefined}>Rules: {shown}</h2>
        {choices.length > 1 && (
          <label>
            Show my scores for
            <select value={shown} onChange={(event) => setChosen(event.currentTarget.value)}>
              {choices.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <dl class="statistics">
          {labelStats(stats).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {rows.length > 0 && <BarChart title="Wins by number of guesses" rows={rows} />}
      </section>
      <Trend key={shown} games={matching} />
    </>
  );
}
