// The lessons: for each technique an idea, a worked example, then practice.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isAlone } from "../../../classroom/hand-in.js";
import { ideaOf, LESSONS, type Lesson } from "../../../coach/puzzles/lessons.js";
import { makeRules } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/button.js";
import { announce } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { useRemembered } from "../../storage/remembered.js";
import { JobStatus, useJob } from "../../worker/client.js";
import type { PartProps } from "./kinds.js";
import { describeTask, nameAnswer, OnePuzzle, PuzzleBar } from "./one-puzzle.js";
import { DONE, lessonMemory, PLACE } from "./progress.js";
import { type Solving, startSolving, useNewPuzzle } from "./solving.js";

export function Path({ houseRules }: PartProps): JSX.Element {
  const [done, setDone] = useRemembered(DONE);
  const [place, setPlace] = useRemembered(PLACE);
  const isDone = (lesson: Lesson): boolean => done.includes(lesson.technique);
  const firstOpen = LESSONS.find((lesson) => !isDone(lesson));
  const lesson = LESSONS.find(({ technique }) => technique === place) ?? LESSONS[0];
  const setLesson = ({ technique }: Lesson): void => setPlace(technique);
  const next = LESSONS[LESSONS.indexOf(lesson) + 1] ?? firstOpen;
  const list = useRef<HTMLOListElement>(null);
  const [moves, setMoves] = useState(0);
  const moveOn = (to: Lesson): void => {
    setLesson(to);
    setMoves(moves + 1);
  };
  // "Next lesson" is at the foot of the page, and the new lesson starts at the top.
  useLayoutEffect(() => {
    if (moves > 0) list.current?.querySelector<HTMLElement>("[aria-current]")?.focus();
  }, [moves]);
  const [{ isPractising }] = useRemembered(lessonMemory(lesson));
  return (
    <div class={isPractising ? "screenful practice" : "screenful"}>
      <ol class="path" aria-label="Lessons" ref={list}>
        {LESSONS.map((each, index) => (
          <li key={each.technique}>
            <Button
              aria-current={each === lesson ? "step" : undefined}
              onClick={() => setLesson(each)}
            >
              {index + 1}
              <span class="name">. {each.title}</span>
              {isDone(each) && (
                <span class="done" role="img" aria-label="done">
                  {" "}
                  ✓
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <OneLesson
        key={lesson.technique}
        rules={makeRules({ words: houseRules.words })}
        lesson={lesson}
        onSolvedAlone={() => setDone([...new Set([...done, lesson.technique])])}
      >
        {firstOpen === undefined && (
          <p class="hint">You have done every lesson. Now try a hard puzzle!</p>
        )}
        {isDone(lesson) && next !== undefined && (
          <Button class="main" onClick={() => moveOn(next)}>
            Next lesson
          </Button>
        )}
      </OneLesson>
    </div>
  );
}

interface LessonProps {
  readonly rules: Rules;
  readonly lesson: Lesson;
  /** The way on, once the practice is solved. */
  readonly children: ComponentChildren;
  onSolvedAlone(): void;
}

function OneLesson({ rules, lesson, children, onSolvedAlone }: LessonProps): JSX.Element {
  const [work, setWork] = useRemembered(lessonMemory(lesson));
  const solving = work.isPractising ? work.solving : null;
  const idea = ideaOf(rules, lesson);
  const job = useJob(
    "makeLessonPuzzle",
    [rules, { ...lesson, anyForm: work.anyForm }, solving?.seed ?? null],
    () => announce(solving ? "A puzzle is ready for you." : `${lesson.title}: ${idea}`),
  );
  const puzzle = job.result;
  const practise = (next: Solving): void => setWork({ ...work, isPractising: true, solving: next });
  const startNew = (): void =>
    setWork({ ...work, isPractising: true, solving: startSolving(), anyForm: false });
  const [question, askFirst] = useNewPuzzle(solving);
  const { asksForDigits } = lesson;

  return (
    <section class="lesson" aria-label="Lesson">
      {solving ? (
        <PuzzleBar rules={rules}>
          <h2>{lesson.title}</h2>
          <Button onClick={() => setWork({ ...work, isPractising: false })}>See the example</Button>
          <Button onClick={() => askFirst(startNew)}>Try another</Button>
        </PuzzleBar>
      ) : (
        <div class="bar">
          <h2>{lesson.title}</h2>
          <Button class="try" onClick={() => (work.solving ? practise(work.solving) : startNew())}>
            {work.solving === null ? "Try one yourself" : "Back to my puzzle"}
          </Button>
        </div>
      )}
      <p class="idea">
        <GameText rules={rules} text={idea} />
      </p>
      {question}
      <JobStatus job={job} />
      {puzzle !== null && solving === null && (
        <Stepper
          rules={rules}
          clues={puzzle.clues}
          reasons={puzzle.reasons}
          ending={`So ${nameAnswer(puzzle, asksForDigits)}. Now try one yourself!`}
          opening={describeTask(rules, asksForDigits)}
          step={work.step}
          onStep={(step) => setWork({ ...work, step })}
        />
      )}
      {puzzle !== null && solving !== null && (
        <OnePuzzle
          rules={rules}
          puzzle={puzzle}
          asksForDigits={asksForDigits}
          solving={solving}
          onChange={practise}
          onSolvedAlone={onSolvedAlone}
        >
          {!isAlone(solving) && <Button onClick={startNew}>Try another</Button>}
          {children}
        </OnePuzzle>
      )}
    </section>
  );
}
