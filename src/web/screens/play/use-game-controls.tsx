// Guesses, hints and marks in the open game, for Play and for the projector.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { digitsRuledOut, writeTurn } from "../../../game/clue.js";
import { describeHouseRules, describeSecret } from "../../../game/describe.js";
import { CLASSIC, sameRules, withoutWords } from "../../../game/rules.js";
import { hintsToShow } from "../../../session/hints.js";
import {
  addHint,
  describeEnding,
  giveUp,
  hasMoreHints,
  isOver,
  makeGuess,
  type Session,
  warningBeforeGuess,
} from "../../../session/playing.js";
import { currentStreak } from "../../../session/streak.js";
import { Board } from "../../components/board/board.js";
import { Instructions } from "../../components/board/clue.js";
import { Keypad, useNumberInput } from "../../components/board/keypad.js";
import { MessageBox } from "../../components/board/message-box.js";
import { crossedOutDigits } from "../../components/coaching/marks.js";
import { Notepad } from "../../components/coaching/notepad.js";
import { CheckButton, CheckResult, useNotesCheck } from "../../components/coaching/notes-check.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { keepFocus } from "../../components/controls/focus.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameParagraph, HintLines } from "../../components/text/game-text.js";
import { dailyGames, findGame, saveGame, today } from "../../state/games.js";
import { store } from "../../state/store.js";
import { dayOf, type StoredGame } from "../../state/stored-game.js";
import { CoachStatus, useCoach, usePrefetch } from "../../worker/client.js";

/** The message about the last guess that was submitted. */
interface GuessFeedback {
  readonly text: string;
  readonly kind: "message" | "hint";
  /** How many turns there were then. Another tab may have played on. */
  readonly turn: number;
  /** A repeated guess, which is played only if the player confirms it. */
  readonly unconfirmed?: string;
}

interface GameControls {
  /** The board, the message box, the notepad and the keypad, for a .game-layout element. */
  readonly controls: JSX.Element;
  readonly giveUpButton: JSX.Element;
  /** Feedback has been shown, so the welcome card must not cover the message box. */
  readonly hasFeedback: boolean;
}

/** "pfb strategy" proves it. */
const CLASSIC_WORST_CASE = 6;

/** A repeated digit's scoring is explained once in a visit. */
let knowsRepeats = false;

/** `rows` is for a game with no limit on guesses. `extraAction` goes beside the Hint button. */
export function useGameControls(
  stored: StoredGame,
  rows: number,
  extraAction?: ComponentChildren,
): GameControls {
  const { id, kind, game, notes } = stored;
  // Keys can come faster than the page is drawn, so a move is made in the game as it is by then.
  const latest = (): StoredGame & Session => ({ ...(findGame(id) ?? stored), knowsRepeats });
  const update = (changes: Partial<StoredGame>): void => saveGame({ ...latest(), ...changes });
  const { rules, turns } = game;
  const hasEnded = isOver(latest());
  // This may look at every secret, so it is not done again for each digit that is typed.
  const hints = useMemo(
    () => (hasEnded ? [] : hintsToShow(latest(), notes)),
    [hasEnded, JSON.stringify([game, stored.hints, notes])],
  );
  const coach = useCoach();
  usePrefetch(rules, turns, game.secret);
  const checker = useNotesCheck(rules, turns, notes);
  const [lastFeedback, setFeedback] = useState<GuessFeedback | null>(null);
  /** Once there are no more hints, the button cycles through those that were given. */
  const [hintOffset, setHintOffset] = useState(0);
  const feedback = lastFeedback?.turn === turns.length ? lastFeedback : null;
  const unconfirmed = feedback?.unconfirmed;

  const clearMessages = (): void => {
    setFeedback(null);
    checker.clear();
  };
  const rejectGuess = (text: string, unconfirmed?: string): void => {
    setFeedback({ text, kind: "message", turn: latest().game.turns.length, unconfirmed });
    announce(text, unconfirmed ? "To use a turn on it, guess it again." : null);
  };
  const guess = (text: string): void => {
    if (unconfirmed && text === "") return; // The question is still to be answered.
    clearMessages();
    const played = makeGuess(latest(), text);
    const question = text === unconfirmed ? null : warningBeforeGuess(latest(), text);
    if (!played.ok) rejectGuess(played.reason);
    else if (question !== null) rejectGuess(question, text);
    else {
      const { session, remarks } = played.value;
      const after = session.game.turns;
      coach.cancel();
      setHintOffset(0);
      if (remarks.length > 0)
        setFeedback({ text: remarks.join(" "), kind: "hint", turn: after.length });
      knowsRepeats = session.knowsRepeats;
      update(session);
      announce(
        ...after.slice(-1).map((turn) => writeTurn(rules, turn)),
        ...(isOver(session) ? [describeEnding(session.game)] : remarks),
      );
    }
  };
  const hintAt = (offset: number): (typeof hints)[number] | undefined =>
    hints[(hints.length - 1 + offset) % hints.length];
  const hasMore = hasMoreHints(latest());
  const askHint = (): void => {
    if (coach.isBusy) return;
    clearMessages();
    setHintOffset(hasMore ? 0 : hintOffset + 1);
    if (!hasMore) announce(hintAt(hintOffset + 1)?.text ?? null);
    else {
      coach.ask("nextHint", [latest(), notes], (hint) => {
        update(addHint(latest(), hint));
        announce(...hint.text.split("\n"));
      });
    }
  };
  const endGame = (): void => {
    coach.cancel();
    update(giveUp(latest()));
    announce(describeEnding(game));
  };

  const limit = rules.maxGuesses === null ? "" : ` of ${rules.maxGuesses}`;
  const label = `Guess ${turns.length + 1}${limit}`;
  const input = useNumberInput({ rules, label, gameId: id, onEnter: guess });
  const activeCoach = [coach, checker.coach].find((one) => one.isBusy || one.problem !== "");
  const hint = activeCoach || checker.result || feedback ? undefined : hintAt(hintOffset);

  const renderMessage = (): JSX.Element => {
    if (checker.result) return <CheckResult rules={rules} result={checker.result} />;
    if (feedback) {
      return (
        <div class={feedback.kind}>
          <GameParagraph rules={rules} text={feedback.text} />
          {unconfirmed && <Button onClick={() => guess(unconfirmed)}>Guess it again</Button>}
        </div>
      );
    }
    if (activeCoach) return <CoachStatus coach={activeCoach} />;
    if (hint) return <HintLines rules={rules} lines={hint.text.split("\n")} />;
    const start = kind === "hidden" ? "Someone has hidden" : "I am thinking of";
    const task = [`${start} ${describeSecret(rules)}.`, ...describeHouseRules(rules)];
    return <Instructions rules={rules} text={task.join(" ")} />;
  };
  const nextName = hasMore ? "Another hint" : "Repeat hints";
  const hintName = hints.length === 0 ? "Hint" : nextName;
  const hintButton = (
    <Button onMouseDown={keepFocus} onClick={askHint}>
      <span key={hintName}>{hintName}</span>
    </Button>
  );
  const isClassic = sameRules(withoutWords(rules), CLASSIC);
  const controls = (
    <>
      <Board
        rules={rules}
        turns={turns}
        label="Your guesses"
        rows={rules.maxGuesses ?? rows}
        caption={
          isClassic && extraAction
            ? `Perfect play needs ${CLASSIC_WORST_CASE} guesses at most`
            : undefined
        }
        highlighted={hint?.because}
        input={hasEnded ? undefined : input}
      />
      <MessageBox
        messageKey={
          checker.result?.text ?? feedback?.text ?? activeCoach?.problem ?? hint?.text ?? ""
        }
        action={
          <>
            {hintButton}
            {extraAction}
          </>
        }
      >
        {!hasEnded && renderMessage()}
      </MessageBox>
      <Notepad
        rules={rules}
        notes={notes}
        flagged={checker.result?.mark}
        highlighted={hint?.facts}
        onChange={(marked) => update({ notes: marked })}
      >
        <CheckButton {...checker} />
      </Notepad>
      <Keypad
        input={input}
        action="Guess"
        ruledOut={[...digitsRuledOut(turns), ...crossedOutDigits(notes)]}
        isDisabled={hasEnded}
      />
    </>
  );
  const endsStreak =
    kind === "daily" &&
    dayOf(stored) === today.value &&
    currentStreak(dailyGames.value, store.now.value) > 0;
  const giveUpButton = (
    <ConfirmButton
      key={hasEnded}
      class={hasEnded ? "invisible" : undefined}
      question={`Give up and see the number?${endsStreak ? " That ends your streak." : ""}`}
      yes="Yes, give up"
      no="Keep playing"
      onYes={endGame}
    >
      Give up
    </ConfirmButton>
  );
  return { controls, giveUpButton, hasFeedback: lastFeedback !== null };
}
