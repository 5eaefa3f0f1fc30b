import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review, ReviewedTurn } from "../../../coach/review/review.js";
import { attempt } from "../../../game/checked.js";
import { type Game, playGuess } from "../../../game/game.js";
import { Chart } from "../../screens/your-games/chart.js";
import { CoachStatus, useCoach } from "../../worker/client.js";
import { Board } from "../board/board.js";
import { TurnLine } from "../board/clue.js";
import { Keypad, useEntry } from "../board/keypad.js";
import { MessageBox } from "../board/message-box.js";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { Spotlight } from "../controls/forms.js";
import { announce, useMessage } from "../text/announce.js";
import { GameText } from "../text/game-text.js";

export function ReviewPanel({ game, onClose }: { game: Game; onClose(): void }): JSX.Element {
  const coach = useCoach();
  const [review, setReview] = useState<Review | null>(null);
  const start = (): void =>
    coach.ask("reviewGame", [game], (result) => {
      setReview(result);
      announce(...result.summary);
    });
  useEffect(start, []);
  const said = (text: string): JSX.Element => <GameText rules={game.rules} text={text} />;
  return (
    <Dialog title="Review" onClose={onClose}>
      {review === null && <CoachStatus coach={coach} />}
      {review === null && coach.wasStopped && <Button onClick={start}>Start the review</Button>}
      {review !== null && (
        <>
          {review.summary.map((sentence) => (
            <p key={sentence}>{said(sentence)}</p>
          ))}
          <Chart
            title="Numbers left"
            rows={[
              ["At the start", review.turns[0].before],
              ...review.turns.map((turn) => [said(`After ${turn.guess}`), turn.after] as const),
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
            <summary>The exact figures</summary>
            {review.turns.map(({ guess, cost, luck }, index) => (
              <p key={index}>
                {said(
                  `${guess}: cost ${cost?.toFixed(2) ?? "unknown"}, luck ${luck?.toFixed(2) ?? "unknown"}`,
                )}
              </p>
            ))}
            <p class="quiet">Both are in guesses. Luck below 0 is bad luck.</p>
          </details>
        </>
      )}
    </Dialog>
  );
}

export function Verdict({ turn, before }: { turn: ReviewedTurn; before: Game }): JSX.Element {
  const { rules } = before;
  const [stage, setStage] = useState<"offer" | "trying" | "shown">("offer");
  return (
    <li class="stack">
      <TurnLine rules={rules} turn={turn} />
      <p>
        <GameText rules={rules} text={`${turn.verdict} ${turn.note ?? ""}`} />
      </p>
      {stage === "shown" && (
        <Spotlight>
          <p class="hint">
            <GameText rules={rules} text={turn.advice ?? ""} />
          </p>
        </Spotlight>
      )}
      {turn.advice !== null && stage !== "shown" && (
        <div class="row">
          <Button onClick={() => setStage("trying")}>Try again</Button>
          <Button onClick={() => setStage("shown")}>Show the best guess</Button>
        </div>
      )}
      {stage === "trying" && (
        <Dialog
          title={`Try guess ${before.turns.length + 1} again`}
          onClose={() => setStage("offer")}
        >
          <Retry before={before} played={turn.guess} />
        </Dialog>
      )}
    </li>
  );
}

/** The board as it stood, for another guess in place of the one that was played. */
function Retry({ before, played }: { before: Game; played: string }): JSX.Element {
  const { rules, turns } = before;
  const coach = useCoach();
  const [outcome, setOutcome] = useMessage();
  const entry = useEntry({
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
        entry={entry}
      />
      <MessageBox topic={outcome}>
        <CoachStatus coach={coach} />
        <p class="hint">
          <GameText
            rules={rules}
            text={outcome || `You played ${played}. Can you find a better guess?`}
          />
        </p>
      </MessageBox>
      <Keypad entry={entry} action="Try it" />
    </div>
  );
}
