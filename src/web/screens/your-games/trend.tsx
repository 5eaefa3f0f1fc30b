// Am I getting better? The worker measures the wins, a few at a time and the newest first.

import type { JSX } from "preact";
import { countHints } from "../../../coach/deduction-hint.js";
import type { GamePerformance } from "../../../coach/review/habits.js";
import { describeCost } from "../../../coach/review/measure.js";
import { findTrend, NO_TREND_MESSAGE } from "../../../coach/review/trend.js";
import type { Game } from "../../../game/game.js";
import { plural } from "../../../game/text.js";
import { Board } from "../../components/board/board.js";
import { BarChart } from "../../components/coaching/bar-chart.js";
import { Verdict } from "../../components/coaching/review.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { type StoredGame, statusOf } from "../../state/stored-game.js";
import { JobStatus, useJob } from "../../worker/client.js";

const BATCH_SIZE = 200;
const MAX_BARS = 40;

/** Null is for a win that cannot be measured. */
const skills = new Map<string, GamePerformance | null>();
const keyOf = ({ id, order }: StoredGame): string => `${id} ${order}`;

export function Trend({ games }: { games: readonly StoredGame[] }): JSX.Element {
  const wins = games.filter((stored) => statusOf(stored) === "won");
  const unmeasured = wins.filter((stored) => !skills.has(keyOf(stored)));
  const batch = unmeasured.slice(-BATCH_SIZE).reverse();
  const job = useJob(
    "measureGames",
    batch.length > 0 ? [batch.map(({ game }) => game)] : null,
    (measured) => {
      for (const [index, skill] of measured.entries()) skills.set(keyOf(batch[index]), skill);
    },
  );
  const measuredWins = wins.flatMap((stored) => {
    const skill = skills.get(keyOf(stored));
    return skill ? [{ stored, skill }] : [];
  });
  const trend = findTrend(measuredWins.map(({ skill }) => skill));
  const habit = trend?.habit && { ...trend.habit, stored: measuredWins[trend.habit.game].stored };
  return (
    <section class="card stack" aria-label="Am I getting better?">
      <h2>Am I getting better?</h2>
      {unmeasured.length > 0 && <p>{plural(unmeasured.length, "win")} left to look at.</p>}
      {unmeasured.length > 0 && <JobStatus job={job} />}
      {trend === null && unmeasured.length === 0 && <p>{NO_TREND_MESSAGE}</p>}
      {trend && (
        <CostChart
          wins={measuredWins.slice(-MAX_BARS)}
          recent={trend.recent?.games ?? trend.games}
        />
      )}
      {trend && unmeasured.length === 0 && (
        <>
          {trend.summary.map((sentence) => (
            <GameParagraph key={sentence} rules={games[0].game.rules} text={sentence} />
          ))}
          {habit && (
            <RetryOffer
              key={`${habit.stored.id} ${habit.turn}`}
              game={habit.stored.game}
              turn={habit.turn}
            />
          )}
          <BarChart
            title="Guesses on average"
            decimals={2}
            rows={[
              ["You", trend.meanGuesses],
              ["Perfect play", trend.perfectMean],
            ]}
          />
        </>
      )}
    </section>
  );
}

interface CostChartProps {
  readonly wins: readonly { stored: StoredGame; skill: GamePerformance }[];
  /** How many of the last ones are the recent ones. */
  readonly recent: number;
}

function CostChart({ wins, recent }: CostChartProps): JSX.Element {
  const top = Math.ceil(Math.max(1, ...wins.map(({ skill }) => skill.cost)));
  return (
    <div>
      <p class="muted">A bar that reaches the top means {plural(top, "extra guess")}.</p>
      <ol class="cost-chart" aria-label="What your choices cost in each win">
        {wins.map(({ stored, skill }, index) => (
          <li
            key={stored.id}
            class={index < wins.length - recent ? "earlier" : undefined}
            style={{ height: `${(100 * skill.cost) / top}%` }}
          >
            <span class="visually-hidden">{describeCost(skill.cost)}</span>
            {countHints(stored.hints) > 0 && (
              <b role="img" aria-label="with hints">
                *
              </b>
            )}
          </li>
        ))}
      </ol>
      <p class="muted">
        Each bar is a game that you won. It shows how many extra guesses your choices cost, so
        shorter is better. Your newest games are on the right, and filled in. A * means that you
        used hints.
      </p>
    </div>
  );
}

function RetryOffer({ game, turn }: { game: Game; turn: number }): JSX.Element {
  const job = useJob("reviewTurn", [game, turn]);
  const before = { ...game, turns: game.turns.slice(0, turn) };
  return (
    <details>
      <summary>Try guess {turn + 1} of one of your games again</summary>
      {turn > 0 && (
        <Board rules={game.rules} turns={before.turns} label="What you knew" rows={turn} />
      )}
      <JobStatus job={job} />
      <ul class="verdicts">{job.result && <Verdict turn={job.result} before={before} />}</ul>
    </details>
  );
}
