// You lead: the player thinks of a number and gives the clues, and the computer guesses.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeHouseRules, describeSecret } from "../../../game/describe.js";
import { describeScoring } from "../../../game/rule-table.js";
import { sameRules } from "../../../game/rules.js";
import type { Clue, Turn } from "../../../game/types.js";
import { repeatedDigit } from "../../../game/validate.js";
import {
  correctClue,
  findWrongClues,
  giveClue,
  type Leading,
  type LeadMove,
  revealSecret,
  startLeading,
  undoClue,
} from "../../../session/leading.js";
import { Board } from "../../components/board/board.js";
import { Legend } from "../../components/board/clue.js";
import { GuideButton } from "../../components/board/guide.js";
import { Keypad, useNumberInput } from "../../components/board/keypad.js";
import { MessageBox } from "../../components/board/message-box.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { AutoFocus } from "../../components/controls/focus.js";
import { Button } from "../../components/controls/forms.js";
import { announce, useMessage } from "../../components/text/announce.js";
import { GameParagraph, GameText } from "../../components/text/game-text.js";
import { useStoredValue } from "../../state/store.js";
import { withClueWords } from "../../state/stored-game.js";
import { LEAD_GAME, useHouseRules } from "../../state/values.js";
import { JobStatus, useJob, usePrefetch } from "../../worker/client.js";
import { CluePicker } from "./clue-picker.js";

const ROWS = 7;

/** The house rules are for the next game. One that has begun keeps its own, but for the words. */
export function Lead(): JSX.Element {
  const houseRules = useHouseRules();
  const [saved, setLeading] = useStoredValue(LEAD_GAME);
  const savedOrNew = saved ?? startLeading(houseRules);
  const leading = { ...savedOrNew, rules: withClueWords(savedOrNew.rules, houseRules.words) };
  const { rules, turns } = leading;
  /** The index of the turn whose clue is being changed. */
  const [changing, setChanging] = useState<number | null>(null);
  const [problem, setProblem] = useMessage();
  useLayoutEffect(() => {
    setChanging(null);
    setProblem("");
  }, [saved]);
  usePrefetch(rules, turns);

  const job = useJob("leadTurn", [leading, changing], ({ move }) =>
    announce(...announcementsOf(leading, move, changing)),
  );
  const move = changing === null ? job.result?.move : undefined;
  const guess = job.result?.guess ?? null;
  const undone = undoClue(leading);
  const isOver = move?.kind === "end";
  const canStartAgain = turns.length > 0 || !sameRules(rules, houseRules);
  const isUnderWay = undone.ok && !isOver;

  const choose = (clue: Clue): void =>
    setLeading(
      changing === null
        ? giveClue(leading, guess as string, clue)
        : correctClue(leading, changing, clue),
    );
  const input = useNumberInput({
    rules,
    label: "Your number",
    onEnter(text) {
      const told = revealSecret(leading, text);
      if (told.ok) setLeading(told.value);
      else setProblem(told.reason);
    },
  });
  const startAgain = (): void => setLeading(null);

  const outcome = move?.kind === "guess" ? undefined : move;
  const wantsNumber = outcome !== undefined && !isOver && leading.told === undefined;
  const clashing = move?.kind === "conflict" ? move.conflicting : [];
  const marked = changing === null ? clashing : [changing];
  const changeButton = (turn: Turn, index: number): JSX.Element => (
    <Button
      class="edit-clue"
      aria-label={`Change the clue for ${turn.guess}`}
      onClick={() => setChanging(index)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M3 17l1-4L14 3l3 3L7 16zM12 5l3 3" />
      </svg>
    </Button>
  );

  const title = changing === null ? `My guess ${turns.length + 1}` : `Change clue ${changing + 1}`;
  const message = problem || outcome?.message;
  const remarks = [
    saved === null && `Think of ${describeSecret(rules)}. I guess, and you give the clues.`,
    saved !== null && guess !== null && "Which clue does it get?",
    ...(saved === null ? describeHouseRules(rules) : []),
    repeatedDigit(guess ?? "") !== undefined && describeScoring(rules),
    move?.kind === "guess" && move.caveat,
    !sameRules(rules, houseRules) && "Your new house rules start with the next game.",
  ];

  return (
    <section class="game-layout lead" aria-label="You lead">
      <div class="toolbar">
        <h2>You lead</h2>
        {changing !== null ? (
          <Button key="keep" onClick={() => setChanging(null)}>
            Keep the clue
          </Button>
        ) : (
          <>
            {undone.ok && <Button onClick={() => setLeading(undone.value)}>Undo</Button>}
            {canStartAgain && !isUnderWay && <Button onClick={startAgain}>Start again</Button>}
            {isUnderWay && (
              <ConfirmButton
                question="This game is not over. Do you want to start a new one?"
                yes="Yes, start again"
                no="No, keep it"
                onYes={startAgain}
              >
                Start again
              </ConfirmButton>
            )}
          </>
        )}
        <GuideButton rules={rules} />
      </div>
      <Board
        rules={rules}
        turns={turns}
        label="My guesses"
        rows={rules.maxGuesses ?? ROWS}
        highlighted={marked.map((index) => turns[index].guess)}
        pending={move?.kind === "guess" ? move.guess : undefined}
        input={wantsNumber ? input : undefined}
        rowAction={changeButton}
      />
      <MessageBox messageKey={problem || (outcome?.message ?? "")}>
        {!outcome && (
          <h2>
            <GameText rules={rules} text={`${title}: ${guess ?? "…"}`} />
          </h2>
        )}
        {message !== undefined ? (
          <GameParagraph
            class={isOver ? "message success" : "message"}
            rules={rules}
            text={message}
          />
        ) : (
          <div key={`${title} ${guess} ${job.coach.isBusy}`}>
            <JobStatus job={job} />
            <GameParagraph rules={rules} text={remarks.filter(Boolean).join(" ")} />
            <Legend rules={rules} />
          </div>
        )}
      </MessageBox>
      <div class="bottom-panel">
        {wantsNumber && <Keypad input={input} action="Check" />}
        {wantsNumber && clashing.length > 0 && (
          <p class="muted">
            Change a marked clue, or type your number and I will find the mistake.
          </p>
        )}
        {outcome && !wantsNumber && (
          <AutoFocus>
            <WrongClues leading={leading} onChange={setLeading} />
            {isOver && (
              <Button class="primary" onClick={startAgain}>
                Think of a new number
              </Button>
            )}
          </AutoFocus>
        )}
        {!outcome && (
          <CluePicker
            rules={rules}
            guess={guess}
            possible={job.result?.possible ?? []}
            autoFocus={changing !== null}
            onClue={choose}
            onProblem={setProblem}
          />
        )}
      </div>
    </section>
  );
}

function announcementsOf(leading: Leading, move: LeadMove, changing: number | null): string[] {
  if (changing !== null) return [`Choose a new clue for ${leading.turns[changing].guess}.`];
  if (move.kind === "guess") return [`My guess ${leading.turns.length + 1}: ${move.guess}`];
  return [move.message, ...findWrongClues(leading).map(({ text }) => text)];
}

interface WrongCluesProps {
  readonly leading: Leading;
  onChange(leading: Leading): void;
}

/** The clues that do not fit the number that the player revealed, each with a button to fix it. */
function WrongClues({ leading, onChange }: WrongCluesProps): JSX.Element {
  const { rules, turns } = leading;
  const slips = findWrongClues(leading);
  return (
    <>
      {slips.map(({ index, right, text }) => (
        <div class="wrong-clue" key={index}>
          <GameParagraph rules={rules} text={text} />
          <Button
            class="primary"
            aria-label={`Fix the clue for ${turns[index].guess}`}
            onClick={() => onChange(correctClue(leading, index, right))}
          >
            Fix
          </Button>
        </div>
      ))}
      {slips.length > 0 && (
        <Button onClick={() => onChange({ rules, turns })}>That is not my number</Button>
      )}
    </>
  );
}
