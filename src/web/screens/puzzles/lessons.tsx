// The lessons: for each technique an idea, a worked example, then practice.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isUnaided, newProgress, type PuzzleProgress } from "../../../classroom/puzzle-progress.js";
import { ideaOf, LESSONS, type Lesson } from "../../../coach/puzzles/lessons.js";
import { makeRules } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { useStoredValue } from "../../state/store.js";
import { COMPLETED_LESSONS, lessonProgress, OPEN_LESSON } from "../../state/values.js";
import { JobStatus, useJob } from "../../worker/client.js";
import type { PuzzleTabProps } from "./kind-picker.js";
import {
  describeAnswer,
  describeTask,
  PuzzleToolbar,
  PuzzleView,
  useDiscardConfirmation,
} from "./puzzle-view.js";

export function Lessons({ houseRules }: PuzzleTabProps): JSX.Element {
  const [completed, setCompleted] = useStoredValue(COMPLETED_LESSONS);
  const [openTechnique, setOpenTechnique] = useStoredValue(OPEN_LESSON);
  const isCompleted = (lesson: Lesson): boolean => completed.includes(lesson.technique);
  const firstIncomplete = LESSONS.find((lesson) => !isCompleted(lesson));
  const lesson = LESSONS.find(({ technique }) => technique === openTechnique) ?? LESSONS[0];
  const setLesson = ({ technique }: Lesson): void => setOpenTechnique(technique);
  const next = LESSONS[LESSONS.indexOf(lesson) + 1] ?? firstIncomplete;
  const list = useRef<HTMLOListElement>(null);
  const [moves, setMoves] = useState(0);
  const goToLesson = (to: Lesson): void => {
    setLesson(to);
    setMoves(moves + 1);
  };
  // "Next lesson" is at the foot of the page, and the new lesson starts at the top.
  useLayoutEffect(() => {
    if (moves > 0) list.current?.querySelector<HTMLElement>("[aria-current]")?.focus();
  }, [moves]);
  const [{ isPractising }] = useStoredValue(lessonProgress(lesson));
  return (
    <div class={isPractising ? "fill-screen practice" : "fill-screen"}>
      <ol class="lesson-list" aria-label="Lessons" ref={list}>
        {LESSONS.map((each, index) => (
          <li key={each.technique}>
            <Button
              aria-current={each === lesson ? "step" : undefined}
              onClick={() => setLesson(each)}
            >
              {index + 1}
              <span class="name">. {each.title}</span>
              {isCompleted(each) && (
                <span class="done" role="img" aria-label="done">
                  {" "}
                  ✓
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <LessonView
        key={lesson.technique}
        rules={makeRules({ words: houseRules.words })}
        lesson={lesson}
        onSolvedUnaided={() => setCompleted([...new Set([...completed, lesson.technique])])}
      >
        {firstIncomplete === undefined && (
          <p class="hint">You have done every lesson. Now try a hard puzzle!</p>
        )}
        {isCompleted(lesson) && next !== undefined && (
          <Button class="primary" onClick={() => goToLesson(next)}>
            Next lesson
          </Button>
        )}
      </LessonView>
    </div>
  );
}

interface LessonProps {
  readonly rules: Rules;
  readonly lesson: Lesson;
  /** The buttons that are shown once the practice puzzle is solved. */
  readonly children: ComponentChildren;
  onSolvedUnaided(): void;
}

function LessonView({ rules, lesson, children, onSolvedUnaided }: LessonProps): JSX.Element {
  const [work, setWork] = useStoredValue(lessonProgress(lesson));
  const solving = work.isPractising ? work.solving : null;
  const idea = ideaOf(rules, lesson);
  const job = useJob(
    "makeLessonPuzzle",
    [rules, { ...lesson, anyForm: work.anyForm }, solving?.seed ?? null],
    () => announce(solving ? "A puzzle is ready for you." : `${lesson.title}: ${idea}`),
  );
  const puzzle = job.result;
  const practise = (next: PuzzleProgress): void =>
    setWork({ ...work, isPractising: true, solving: next });
  const startNew = (): void =>
    setWork({ ...work, isPractising: true, solving: newProgress(), anyForm: false });
  const [confirmation, confirmFirst] = useDiscardConfirmation(solving);
  const { asksForDigits } = lesson;

  return (
    <section class="lesson" aria-label="Lesson">
      {solving ? (
        <PuzzleToolbar rules={rules}>
          <h2>{lesson.title}</h2>
          <Button onClick={() => setWork({ ...work, isPractising: false })}>See the example</Button>
          <Button onClick={() => confirmFirst(startNew)}>Try another</Button>
        </PuzzleToolbar>
      ) : (
        <div class="toolbar">
          <h2>{lesson.title}</h2>
          <Button
            class="secondary"
            onClick={() => (work.solving ? practise(work.solving) : startNew())}
          >
            {work.solving === null ? "Try one yourself" : "Back to my puzzle"}
          </Button>
        </div>
      )}
      <GameParagraph class="lesson-intro" rules={rules} text={idea} />
      {confirmation}
      <JobStatus job={job} />
      {puzzle !== null && solving === null && (
        <Stepper
          rules={rules}
          clues={puzzle.clues}
          reasons={puzzle.reasons}
          ending={`So ${describeAnswer(puzzle, asksForDigits)}. Now try one yourself!`}
          opening={describeTask(rules, asksForDigits)}
          step={work.step}
          onStep={(step) => setWork({ ...work, step })}
        />
      )}
      {puzzle !== null && solving !== null && (
        <PuzzleView
          rules={rules}
          puzzle={puzzle}
          asksForDigits={asksForDigits}
          progress={solving}
          onChange={practise}
          onSolvedUnaided={onSolvedUnaided}
        >
          {!isUnaided(solving) && <Button onClick={startNew}>Try another</Button>}
          {children}
        </PuzzleView>
      )}
    </section>
  );
}
