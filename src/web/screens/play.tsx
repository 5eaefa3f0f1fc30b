import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { printTurn } from "../../game/clue-words.js";
import { describeHouseRules, describeSecret } from "../../game/describe.js";
import { dailySeed } from "../../game/random.js";
import { shorten } from "../../game/text.js";
import { addHint, giveUp, hintsNow, isOver, makeGuess } from "../../sitting/playing.js";
import { describeEnding } from "../../sitting/remarks.js";
import { announce } from "../parts/announce.js";
import { Board, Legend } from "../parts/board.js";
import { keepFocus } from "../parts/forms.js";
import { Notepad } from "../parts/notepad.js";
import { ReviewPanel } from "../parts/review.js";
import type { CurrentGame } from "../storage/current-game.js";
import { CoachStatus, useCoach } from "../worker/client.js";
import { Ending } from "./play/ending.js";
import { Keypad } from "./play/keypad.js";
import { OtherGames } from "./play/other-games.js";

export function Play({
  current,
  isProjector,
}: {
  current: CurrentGame;
  isProjector: boolean;
}): JSX.Element {
  const { game, notes } = current.playing;
  const hints = hintsNow(current.playing);
  const { rules, turns } = game;
  const coach = useCoach();
  const [message, setMessage] = useState("");
  const [isReviewing, setReviewing] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const hasEnded = isOver(current.playing);
  const pointing = hasEnded ? [] : hints;
  useLayoutEffect(() => {
    if (turns.length > 0 || hints.length > 0)
      scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [turns, hints.length, message, hasEnded, coach.isBusy, isProjector]);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    announce();
  }, []);

  const guess = (text: string): void => {
    const played = makeGuess(current.playing, text);
    if (!played.ok) {
      setMessage(played.reason);
      announce(played.reason);
      return;
    }
    const { sitting, remarks } = played.value;
    coach.cancel();
    setMessage(remarks.join(" "));
    current.update(sitting);
    announce(
      ...sitting.game.turns.slice(-1).map(printTurn),
      ...(isOver(sitting) ? [describeEnding(sitting.game)] : remarks),
    );
  };
  const askHint = (): void => {
    if (coach.isBusy) return;
    coach.ask("nextHint", [current.playing, notes], (hint) => {
      current.update(addHint(current.playing, hint));
      announce(...hint.text.split("\n"));
    });
  };
  const stop = (): void => {
    coach.cancel();
    current.update(giveUp(current.playing));
    announce(describeEnding(game));
  };

  const limit = rules.maxGuesses === null ? "" : ` of ${rules.maxGuesses}`;
  return (
    <div class={isReviewing ? "columns reviewing" : "columns"}>
      <section class={rules.digits > 5 ? "game long" : "game"} aria-label="The game">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="scroller" ref={scroller} tabIndex={0}>
          <p class="task" id="task">
            {[`I am thinking of ${describeSecret(rules)}.`, ...describeHouseRules(rules)].join(" ")}
          </p>
          <Origin current={current} />
          {turns.length === 0 ? (
            <Legend />
          ) : (
            <Board
              turns={turns}
              label="Your guesses"
              lit={pointing.flatMap((hint) => hint.because)}
            />
          )}
          {hints.map((hint) => (
            <HintText key={hint.text} text={hint.text} />
          ))}
          <CoachStatus coach={coach} />
        </div>
        {hasEnded ? (
          <Ending current={current} onReview={(): void => setReviewing(true)} />
        ) : (
          <div class="controls">
            {message !== "" && <p class="message">{message}</p>}
            <Keypad
              rules={rules}
              notes={notes}
              label={`Guess ${turns.length + 1}${limit}`}
              onGuess={guess}
            />
            <div class="row spread">
              <button type="button" onMouseDown={keepFocus} onClick={askHint}>
                {hints.length === 0 ? "Hint" : "Another hint"}
              </button>
              <button type="button" onClick={stop}>
                Give up
              </button>
            </div>
          </div>
        )}
      </section>
      <div class="stack">
        {isReviewing ? (
          <ReviewPanel game={game} />
        ) : (
          <Notepad
            rules={rules}
            notes={notes}
            turns={turns}
            lit={pointing.flatMap((hint) => hint.facts)}
            onChange={(marked): void => current.update({ notes: marked })}
          />
        )}
        <OtherGames current={current} isProjector={isProjector} />
      </div>
    </div>
  );
}

/** The lines inside a what-if stay indented, even where they wrap. */
function HintText({ text }: { text: string }): JSX.Element {
  return (
    <div class="hint">
      {text.split("\n").map((line, index) => (
        <p key={index} class={line.startsWith(" ") ? "indented" : undefined}>
          {line}
        </p>
      ))}
    </div>
  );
}

function Origin({ current }: { current: CurrentGame }): JSX.Element | null {
  const { link } = current;
  if (link === null) return null;
  if (link.kind === "challenge")
    return <p class="origin">This number is a challenge from a link.</p>;
  if (link.seed === dailySeed(new Date()) && current.playing.round === 0)
    return <p class="origin">This is the daily number for {link.seed}.</p>;
  return (
    <p class="origin">
      Game {current.playing.round + 1} of the seed{" "}
      <q>
        <bdi>{shorten(link.seed)}</bdi>
      </q>
    </p>
  );
}
