// The lessons: for each technique an idea, a worked example, then practice.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LESSONS, type Lesson } from "../../../coach/puzzles/lesson-list.js";
import type { SolvedPuzzle } from "../../../coach/puzzles/lessons.js";
import { describePuzzle, describeSecret } from "../../../game/describe.js";
import { CLASSIC } from "../../../game/rules.js";
import { announce } from "../../parts/announce.js";
import { Stepper } from "../../parts/stepper.js";
import { CoachStatus, useCoach } from "../../worker/client.js";
import { nameAnswer, OnePuzzle } from "./one-puzzle.js";
import { addDone, readDone } from "./progress.js";
import { type Solving, startSolving } from "./solving.js";

export function Path(): JSX.Element {
  const [done, setDone] = useState(readDone);
  const isDone = (lesson: Lesson): boolean => done.includes(lesson.technique);
  const firstOpen = LESSONS.find((lesson) => !isDone(lesson));
  const [lesson, setLesson] = useState(firstOpen ?? LESSONS[0]);
  const next = LESSONS[LESSONS.indexOf(lesson) + 1] ?? firstOpen;
  const list = useRef<HTMLOListElement>(null);
  const moveOn = (to: Lesson): void => {
    setLesson(to);
    // The button is at the foot of the page, and the new lesson starts at the top.
    list.current?.querySelectorAll("button")[LESSONS.indexOf(to)].focus();
  };
  return (
    <>
      <ol class="path" aria-label="Lessons" ref={list}>
        {LESSONS.map((each, index) => (
          <li key={each.technique}>
            <button
              type="button"
              aria-current={each === lesson ? "step" : undefined}
              onClick={(): void => setLesson(each)}
            >
              {index + 1}. {each.title}
              {isDone(each) && (
                <span role="img" aria-label="done">
                  {" "}
                  ✓
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <OneLesson
        key={lesson.technique}
        lesson={lesson}
        onSolved={(): void => setDone(addDone([...done, lesson.technique]))}
      />
      {isDone(lesson) && next !== undefined && (
        <div class="row">
          <button type="button" class="main" onClick={(): void => moveOn(next)}>
            Next lesson
          </button>
        </div>
      )}
      {firstOpen === undefined && (
        <p class="hint">You have done every lesson. Now try a hard puzzle!</p>
      )}
    </>
  );
}

function OneLesson({ lesson, onSolved }: { lesson: Lesson; onSolved(): void }): JSX.Element {
  const coach = useCoach();
  const [puzzle, setPuzzle] = useState<SolvedPuzzle | null>(null);
  const [step, setStep] = useState(0);
  /** Null while the example is shown. */
  const [solving, setSolving] = useState<Solving | null>(null);
  const open = (practice: Solving | null): void => {
    setPuzzle(null);
    setSolving(practice);
    coach.ask("makeLessonPuzzle", [lesson, practice?.seed ?? null], (made) => {
      setPuzzle(made);
      announce(practice ? "A puzzle is ready for you." : `${lesson.title}: ${lesson.idea}`);
    });
  };
  useEffect(() => open(null), []);
  const { asksForDigits } = lesson;
  const task = asksForDigits
    ? `The secret is ${describeSecret(CLASSIC)}. Which three digits are in it? Any order will do.`
    : describePuzzle(CLASSIC);

  return (
    <section class="stack" aria-label="Lesson">
      <h2>{lesson.title}</h2>
      <p class="hint">{lesson.idea}</p>
      <div class="row">
        <button type="button" aria-pressed={solving === null} onClick={(): void => open(null)}>
          Example
        </button>
        <button type="button" onClick={(): void => open(startSolving())}>
          {solving === null ? "Try one yourself" : "Try another"}
        </button>
      </div>
      <p class="task">{task}</p>
      <CoachStatus coach={coach} />
      {puzzle !== null && solving === null && (
        <Stepper
          rules={CLASSIC}
          clues={puzzle.clues}
          reasons={puzzle.reasons}
          ending={`So ${nameAnswer(puzzle, asksForDigits)}. Now try one yourself!`}
          step={step}
          onStep={setStep}
        />
      )}
      {puzzle !== null && solving !== null && (
        <OnePuzzle
          rules={CLASSIC}
          puzzle={puzzle}
          asksForDigits={asksForDigits}
          solving={solving}
          onChange={setSolving}
          onSolved={onSolved}
        />
      )}
    </section>
  );
}
