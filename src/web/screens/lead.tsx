import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeadMove } from "../../coach/computer-move.js";
import { describeWrongClues } from "../../coach/wrong-clues.js";
import { printClue, type Turn } from "../../game/clue.js";
import { describeScoring, describeSecret } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import { validateSecret } from "../../game/validate.js";
import { announce } from "../parts/announce.js";
import { Board, ClueWords, Legend } from "../parts/board.js";
import { OneLineForm, Spotlight } from "../parts/forms.js";
import { CoachStatus, useCoach } from "../worker/client.js";

export function Lead({ rules }: { rules: Rules }): JSX.Element {
  const coach = useCoach();
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const [move, setMove] = useState<LeadMove | null>(null);
  const goTo = (next: readonly Turn[]): void => {
    setTurns(next);
    setMove(null);
    coach.ask("nextLeadMove", [rules, next], (found) => {
      setMove(found);
      announce(
        found.kind === "guess" ? `My guess ${next.length + 1}: ${found.guess}` : found.message,
      );
    });
  };
  useEffect(() => goTo([]), []);
  const findSlip = (text: string): string => {
    const secret = validateSecret(rules, text);
    return secret.ok ? describeWrongClues(rules, turns, secret.value).join(" ") : secret.reason;
  };

  return (
    <div class="columns">
      <section class="stack" aria-label="You lead">
        <p class="task">Think of {describeSecret(rules)}. I will guess, and you give the clues.</p>
        {turns.length > 0 && <Board turns={turns} label="My guesses" />}
        <CoachStatus coach={coach} />
        {move === null && coach.wasStopped && (
          <button type="button" onClick={(): void => goTo(turns)}>
            Think again
          </button>
        )}
        {move?.kind === "guess" && (
          <Spotlight>
            <div class="card stack">
              <h2>
                My guess {turns.length + 1}: <span class="number">{move.guess}</span>
              </h2>
              {move.caveat !== null && <p class="quiet">{move.caveat}</p>}
              <div class="row choices">
                {move.clues.map((clue) => (
                  <button
                    type="button"
                    key={printClue(clue)}
                    aria-label={printClue(clue)}
                    onClick={(): void => goTo([...turns, { guess: move.guess, clue }])}
                  >
                    <ClueWords clue={clue} />
                  </button>
                ))}
              </div>
            </div>
          </Spotlight>
        )}
        {move !== null && move.kind !== "guess" && (
          <Spotlight>
            <div class="card stack">
              <h2>{move.message}</h2>
              {move.kind === "conflict" && (
                <p>Undo a clue, or tell me your number and I will find the slip.</p>
              )}
              {move.kind === "conflict" && (
                <OneLineForm label="Your number" action="Find the slip" onAnswer={findSlip} />
              )}
            </div>
          </Spotlight>
        )}
        {turns.length > 0 && (
          <div class="row spread">
            <button type="button" onClick={(): void => goTo(turns.slice(0, -1))}>
              Undo
            </button>
            <button
              type="button"
              class={move?.kind === "end" ? "main" : undefined}
              onClick={(): void => goTo([])}
            >
              Start again
            </button>
          </div>
        )}
      </section>
      <section class="card stack" aria-label="What the clues mean">
        <h2>What the clues mean</h2>
        <Legend />
        {!rules.distinctGuesses && <p class="quiet">{describeScoring(rules)}</p>}
      </section>
    </div>
  );
}
