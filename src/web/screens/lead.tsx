import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printClue } from "../../game/clue-words.js";
import { describeScoring, describeSecret } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import {
  findSlips,
  giveClue,
  type Leading,
  type LeadMove,
  startLeading,
  undoClue,
} from "../../sitting/leading.js";
import { announce } from "../parts/announce.js";
import { Board, ClueWords, Legend } from "../parts/board.js";
import { OneLineForm, Spotlight } from "../parts/forms.js";
import { CoachStatus, useCoach } from "../worker/client.js";

export function Lead({ rules }: { rules: Rules }): JSX.Element {
  const coach = useCoach();
  const [leading, setLeading] = useState(startLeading(rules));
  const { turns } = leading;
  const undone = undoClue(leading);
  const [move, setMove] = useState<LeadMove | null>(null);
  const goTo = (next: Leading): void => {
    setLeading(next);
    setMove(null);
    coach.ask("nextLeadMove", [next], (found) => {
      setMove(found);
      announce(
        found.kind === "guess"
          ? `My guess ${next.turns.length + 1}: ${found.guess}`
          : found.message,
      );
    });
  };
  useEffect(() => goTo(startLeading(rules)), []);
  const findSlip = (text: string): string => {
    const slips = findSlips(leading, text);
    return slips.ok ? slips.value.join(" ") : slips.reason;
  };

  return (
    <div class="columns">
      <section class="stack" aria-label="You lead">
        <p class="task">Think of {describeSecret(rules)}. I will guess, and you give the clues.</p>
        {turns.length > 0 && <Board turns={turns} label="My guesses" />}
        <CoachStatus coach={coach} />
        {move === null && coach.wasStopped && (
          <button type="button" onClick={(): void => goTo(leading)}>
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
                    onClick={(): void => goTo(giveClue(leading, move.guess, clue))}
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
        {undone.ok && (
          <div class="row spread">
            <button type="button" onClick={(): void => goTo(undone.value)}>
              Undo
            </button>
            <button
              type="button"
              class={move?.kind === "end" ? "main" : undefined}
              onClick={(): void => goTo(startLeading(rules))}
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
