// Am I getting better? The worker measures the wins, a few at a time and the newest first.
import type { JSX } from "preact";
import type { GamePerformance } from "../../../coach/review/habits.js";
import { describeCost } from "../../../coach/review/measure.js";
import { findTrend, NO_TREND_MESSAGE } from "../../../coach/review/trend.js";
import type { Game } from "../../../game/game.js";
import { plural } from "../../../game/text.js";
import { Board } from "../../components/board/board.js";
import { Verdict } from "../../components/coaching/review.js";
import { GameText } from "../../components/text/game-text.js";
import { type StoredGame, statusOf } from "../../storage/stored-game.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { Chart } from "./chart.js";

const BATCH = 200;
const MOST_DRAWN = 40;

/** Null is for a win that cannot be measured. */
const skills = new Map<string, GamePerformance | null>();
const keyOf = ({ id, order }: StoredGame): string => `${id} ${order}`;

export function Trend({ games }: { games: readonly StoredGame[] }): JSX.Element {
  const wins = games.filter((kept) => statusOf(kept) === "won");
  const waiting = wins.filter((kept) => !skills.has(keyOf(kept)));
  const batch = waiting.slice(-BATCH).reverse();
  const job = useJob(
    "measureGames",
    batch.length > 0 ? [batch.map(({ game }) => game)] : null,
    (measured) => {
      for (const [index, skill] of measured.entries()) skills.set(keyOf(batch[index]), skill);
    },
  );
  const known = wins.flatMap((kept) => {
    const skill = skills.get(keyOf(kept));
    return skill ? [{ kept, skill }] : [];
  });
  const trend = findTrend(known.map(({ skill }) => skill));
  const habit = trend?.habit && { ...trend.habit, kept: known[trend.habit.game].kept };
  return (
    <section class="card stack" aria-label="Am I getting better?">
      <h2>Am I getting better?</h2>
      {waiting.length > 0 && <p>{plural(waiting.length, "win")} left to look at.</p>}
      {waiting.length > 0 && <JobStatus job={job} />}
      {trend === null && waiting.length === 0 && <p>{NO_TREND_MESSAGE}</p>}
      {trend && (
        <Costs wins={known.slice(-MOST_DRAWN)} recent={trend.recent?.games ?? trend.games} />
      )}
      {trend && waiting.length === 0 && (
        <>
          {trend.summary.map((sentence) => (
            <p key={sentence}>
              <GameText rules={games[0].game.rules} text={sentence} />
            </p>
          ))}
          {habit && (
            <Retry
              key={`${habit.kept.id} ${habit.turn}`}
              game={habit.kept.game}
              turn={habit.turn}
            />
          )}
          <Chart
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

interface CostsProps {
  readonly wins: readonly { kept: StoredGame; skill: GamePerformance }[];
  /** How many of the last ones are the recent ones. */
  readonly recent: number;
}

function Costs({ wins, recent }: CostsProps): JSX.Element {
  const top = Math.ceil(Math.max(1, ...wins.map(({ skill }) => skill.cost)));
  return (
    <div>
      <p class="quiet">The top line is a cost of {plural(top, "guess")}.</p>
      <ol class="costs" aria-label="What your choices cost in each win">
        {wins.map(({ kept, skill }, index) => (
          <li
            key={kept.id}
            class={index < wins.length - recent ? "earlier" : undefined}
            style={{ height: `${(100 * skill.cost) / top}%` }}
          >
            <span class="unseen">{describeCost(skill.cost)}</span>
            {kept.hints.length > 0 && (
              <b role="img" aria-label="with hints">
                *
              </b>
            )}
          </li>
        ))}
      </ol>
      <p class="quiet">
        Each bar is a win, from old to new. Lower is better. The recent ones are filled in. A *
        marks a win with hints.
      </p>
    </div>
  );
}

function Retry({ game, turn }: { game: Game; turn: number }): JSX.Element {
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
