import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describePerfectPlay } from "../../../coach/review/comparison.js";
import type { Review, ReviewedTurn } from "../../../coach/review/review.js";
import { attempt } from "../../../game/checked.js";
import { type Game, playGuess } from "../../../game/game.js";
import { CoachStatus, useCoach } from "../../worker/client.js";
import { Board } from "../board/board.js";
import { TurnLine } from "../board/clue.js";
import { Keypad, useNumberInput } from "../board/keypad.js";
import { MessageBox } from "../board/message-box.js";
import { Dialog } from "../controls/dialog.js";
import { AutoFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";
import { announce, useMessage } from "../text/announce.js";
import { GameParagraph, GameText } from "../text/game-text.js";
import { BarChart } from "./bar-chart.js";

export function ReviewPanel({ game, onClose }: { game: Game; onClose(): void }): JSX.Element {
  const coach = useCoach();
  const [review, setReview] = useState<Review | null>(null);
  const start = (): void =>
    coach.ask("reviewGame", [game], (result) => {
      setReview(result);
      announce(...result.summary);
    });
  useEffect(start, []);
  const gameText = (text: string): JSX.Element => <GameText rules={game.rules} text={text} />;
  return (
    <Dialog title="Review" onClose={onClose}>
      {review === null && <CoachStatus coach={coach} />}
      {review === null && coach.wasStopped && <Button onClick={start}>Start the review</Button>}
      {review !== null && (
        <>
          {review.perfectGuesses !== null && <p>{describePerfectPlay(review.perfectGuesses)}</p>}
          {review.summary.map((sentence) => (
            <p key={sentence}>{gameText(sentence)}</p>
          ))}
          <BarChart
            title="Numbers left"
            rows={[
              ["At the start", review.turns[0].before],
              ...review.turns.map((turn) => [gameText(`After ${turn.guess}`), turn.after] as const),
            ]}
          />
          <ol class="verdicts">
            {review.turns.map((turn, index) => (
              <Verdict
                key={index}
                turn={turn}
                before={{ ...game, turns: game.turns.slice(0, index) }}
              />
            ))}
          </ol>
          <details>
            <summary>The exact numbers</summary>
            {review.turns.map(({ guess, cost, luck }, index) => (
              <p key={index}>
                {gameText(
                  `${guess}: cost ${cost?.toFixed(2) ?? "unknown"}, luck ${luck?.toFixed(2) ?? "unknown"}`,
                )}
              </p>
            ))}
            <p class="muted">
              Cost is how many extra guesses your choice takes on average. Luck is how many guesses
              the clue saved you. Below 0, you were unlucky.
            </p>
          </details>
        </>
      )}
    </Dialog>
  );
}

export function Verdict({ turn, before }: { turn: ReviewedTurn; before: Game }): JSX.Element {
  const { rules } = before;
  const [mode, setMode] = useState<"offer" | "trying" | "shown">("offer");
  return (
    <li class="stack">
      <TurnLine rules={rules} turn={turn} />
      <GameParagraph rules={rules} text={`${turn.verdict} ${turn.note ?? ""}`} />
      {mode === "shown" && (
        <AutoFocus>
          <GameParagraph class="hint" rules={rules} text={turn.advice ?? ""} />
        </AutoFocus>
      )}
      {turn.advice !== null && mode !== "shown" && (
        <div class="row">
          <Button onClick={() => setMode("trying")}>Try again</Button>
          <Button onClick={() => setMode("shown")}>Show the best guess</Button>
        </div>
      )}
      {mode === "trying" && (
        <Dialog
          title={`Try guess ${before.turns.length + 1} again`}
          onClose={() => setMode("offer")}
        >
          <RetryTurn before={before} played={turn.guess} />
        </Dialog>
      )}
    </li>
  );
}

/** The board as it stood, for another guess in place of the one that was played. */
function RetryTurn({ before, played }: { before: Game; played: string }): JSX.Element {
  const { rules, turns } = before;
  const coach = useCoach();
  const [outcome, setOutcome] = useMessage();
  const input = useNumberInput({
    rules,
    label: "Your new guess",
    onEnter(text) {
      const game = attempt(() => playGuess(before, text));
      coach.cancel();
      setOutcome(game.ok ? "" : game.reason);
      if (game.ok) coach.ask("judgeRetry", [game.value], setOutcome);
    },
  });
  return (
    <div class="stack">
      <Board
        rules={rules}
        turns={turns}
        label="Earlier guesses"
        rows={turns.length + 1}
        input={input}
      />
      <MessageBox messageKey={outcome}>
        <CoachStatus coach={coach} />
        <GameParagraph
          class="hint"
          rules={rules}
          text={outcome || `You played ${played}. Can you find a better guess?`}
        />
      </MessageBox>
      <Keypad input={input} action="Try it" />
    </div>
  );
}
