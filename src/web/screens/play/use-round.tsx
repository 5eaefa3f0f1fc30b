// Guesses, hints and marks in the open game, for Play and for the projector.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { writeTurn } from "../../../game/clue.js";
import { describeHouseRules, describeSecret } from "../../../game/describe.js";
import type { Rules } from "../../../game/types.js";
import { hintsToShow } from "../../../session/hints.js";
import {
  addHint,
  giveUp,
  hasMoreHints,
  isOver,
  makeGuess,
  questionBefore,
} from "../../../session/playing.js";
import { describeEnding } from "../../../session/remarks.js";
import { Board } from "../../components/board/board.js";
import { Legend } from "../../components/board/clue.js";
import { Keypad, useEntry } from "../../components/board/keypad.js";
import { MessageBox } from "../../components/board/message-box.js";
import { Notepad } from "../../components/coaching/notepad.js";
import { CheckButton, CheckResult, useChecker } from "../../components/coaching/notes-check.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { keepFocus } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { CoachStatus, useCoach, useThinkAhead } from "../../worker/client.js";

/** What was said about the last guess that was sent. */
interface Reply {
  readonly text: string;
  readonly kind: "message" | "hint";
  /** How many turns there were then. Another tab may have played on. */
  readonly turn: number;
  /** A guess that is played only if the player says so. */
  readonly waiting?: string;
}

interface Round {
  /** The board, what is said, the notepad and the keys, to go in a desk. */
  readonly parts: JSX.Element;
  readonly giveUpButton: JSX.Element;
  /** Something has been said about a guess, so nothing may lie over it. */
  readonly hasReplied: boolean;
}

/** `rows` is for a game with no limit on guesses. */
export function useRound(current: CurrentGame, rows: number): Round {
  const { id, kind, game, notes } = current.playing;
  const { rules, turns } = game;
  const hasEnded = isOver(current.playing);
  // This may look at every secret, so it is not done again for each digit that is typed.
  const hints = useMemo(
    () => (hasEnded ? [] : hintsToShow(current.playing, notes)),
    [hasEnded, JSON.stringify([game, current.playing.hints, notes])],
  );
  const coach = useCoach();
  useThinkAhead(rules, turns);
  const checker = useChecker(rules, turns, notes);
  const [lastReply, setReply] = useState<Reply | null>(null);
  /** Once there are no more hints, the button goes round the ones that were given. */
  const [turned, setTurned] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const reply = lastReply?.turn === turns.length ? lastReply : null;
  const waiting = reply?.waiting;

  const hush = (): void => {
    setReply(null);
    checker.clear();
  };
  const holdBack = (text: string, waiting?: string): void => {
    setReply({ text, kind: "message", turn: current.playing.game.turns.length, waiting });
    announce(text, waiting ? "To use a turn on it, guess it again." : null);
  };
  const guess = (text: string): void => {
    if (waiting && text === "") return; // The question is still to be answered.
    hush();
    const played = makeGuess(current.playing, text);
    const question = text === waiting ? null : questionBefore(current.playing, text);
    if (!played.ok) holdBack(played.reason);
    else if (question !== null) holdBack(question, text);
    else {
      const { session, remarks } = played.value;
      const after = session.game.turns;
      coach.cancel();
      setTurned(0);
      if (remarks.length > 0)
        setReply({ text: remarks.join(" "), kind: "hint", turn: after.length });
      current.update(session);
      announce(
        ...after.slice(-1).map((turn) => writeTurn(rules, turn)),
        ...(isOver(session) ? [describeEnding(session.game)] : remarks),
      );
    }
  };
  const hintAt = (turns: number): (typeof hints)[number] | undefined =>
    hints[(hints.length - 1 + turns) % hints.length];
  const hasMore = hasMoreHints(current.playing);
  const askHint = (): void => {
    if (coach.isBusy) return;
    hush();
    setTurned(hasMore ? 0 : turned + 1);
    if (!hasMore) announce(hintAt(turned + 1)?.text ?? null);
    else {
      coach.ask("nextHint", [current.playing, notes], (hint) => {
        current.update(addHint(current.playing, hint));
        announce(...hint.text.split("\n"));
      });
    }
  };
  const stop = (): void => {
    coach.cancel();
    current.update(giveUp(current.playing));
    announce(describeEnding(game));
  };

  const limit = rules.maxGuesses === null ? "" : ` of ${rules.maxGuesses}`;
  const label = `Guess ${turns.length + 1}${limit}`;
  const entry = useEntry({ rules, label, gameId: id, onEnter: guess });
  const working = [coach, checker.coach].find((one) => one.isBusy || one.problem !== "");
  const hint = working || checker.result || reply ? undefined : hintAt(turned);

  const say = (): JSX.Element => {
    if (checker.result) return <CheckResult rules={rules} result={checker.result} />;
    if (reply) {
      return (
        <div class={reply.kind}>
          <p>
            <GameText rules={rules} text={reply.text} />
          </p>
          {waiting && <Button onClick={() => guess(waiting)}>Guess it again</Button>}
        </div>
      );
    }
    if (working) return <CoachStatus coach={working} />;
    if (hint) return <HintText rules={rules} text={hint.text} />;
    const start = kind === "hidden" ? "Someone has hidden" : "I am thinking of";
    const task = [`${start} ${describeSecret(rules)}.`, ...describeHouseRules(rules)];
    return (
      <>
        <p class="task">
          <GameText rules={rules} text={task.join(" ")} />
        </p>
        <Legend rules={rules} />
      </>
    );
  };
  const nextName = hasMore ? "Another hint" : "Hints again";
  const hintName = hints.length === 0 ? "Hint" : nextName;
  const hintButton = (
    <Button class="try" onMouseDown={keepFocus} onClick={askHint}>
      <span key={hintName}>{hintName}</span>
    </Button>
  );
  const parts = (
    <>
      <Board
        rules={rules}
        turns={turns}
        label="Your guesses"
        rows={rules.maxGuesses ?? rows}
        lit={hint?.because}
        entry={hasEnded ? undefined : entry}
      />
      <MessageBox
        topic={checker.result?.text ?? reply?.text ?? working?.problem ?? hint?.text ?? ""}
        action={hintButton}
      >
        {!hasEnded && say()}
      </MessageBox>
      <Notepad
        rules={rules}
        notes={notes}
        doubt={checker.result?.mark}
        lit={hint?.facts}
        onChange={(marked) => current.update({ notes: marked })}
      >
        <CheckButton {...checker} />
      </Notepad>
      <Keypad entry={entry} action="Guess" notes={notes} isOff={hasEnded} />
      {isAsking && !hasEnded && (
        <ConfirmDialog
          question="Give up and see the number?"
          yes="Yes, give up"
          no="Keep playing"
          onYes={stop}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
  const giveUpButton = (
    <Button class={hasEnded ? "covered" : undefined} onClick={() => setAsking(true)}>
      Give up
    </Button>
  );
  return { parts, giveUpButton, hasReplied: lastReply !== null };
}

/** The lines inside a what-if stay indented, even where they wrap. */
function HintText({ rules, text }: { rules: Rules; text: string }): JSX.Element {
  return (
    <div class="hint">
      {text.split("\n").map((line, index) => (
        <p key={index} class={line.startsWith(" ") ? "indented" : undefined}>
          <GameText rules={rules} text={line} />
        </p>
      ))}
    </div>
  );
}
