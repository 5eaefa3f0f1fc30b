// The teacher's table of pupils and puzzles, with a summary for each technique.

import type { JSX } from "preact";
import {
  describeResult,
  type Mastery,
  masteryOf,
  mostMissed,
  outcomeOf,
  resultsCsv,
  type TechniqueSummary,
  techniquesOf,
  totalsOf,
} from "../../../classroom/class-results.js";
import { type HandIn, homeworkCode } from "../../../classroom/hand-in.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { isTried } from "../../../classroom/puzzle-progress.js";
import { generatorInputs, type PuzzleSet } from "../../../classroom/puzzle-set.js";
import { plural } from "../../../game/text.js";
import { Button, download } from "../../components/controls/forms.js";
import { goTo } from "../../state/router.js";
import { JobStatus, useJob } from "../../worker/client.js";

const MASTERY_LABELS: readonly [Mastery, string][] = [
  ["alone", "Can use it alone"],
  ["needs help", "Needs help"],
  ["not tried", "Did not try"],
];

export function ClassTable(props: { sheet: PuzzleSet; pupils: readonly HandIn[] }): JSX.Element {
  const { sheet, pupils } = props;
  const code = homeworkCode(sheet);
  const job = useJob("makeSolvedPuzzles", generatorInputs(sheet));
  const techniques = techniquesOf(job.result ?? []);
  const missed = mostMissed(pupils);
  const showOnProjector = (number: number): void =>
    goTo(`projector/${printPuzzleLink({ ...sheet, number, isHomework: false })}`);
  return (
    <section class="card stack" aria-label="Results">
      <div class="title-row">
        <h3>
          {plural(pupils.length, "pupil")} handed in <span translate={false}>{code}</span>
        </h3>
        <div class="row no-print">
          <Button onClick={() => print()}>Print</Button>
          {job.result && (
            <Button
              onClick={() => download(`homework-${sheet.seed}.csv`, resultsCsv(pupils, techniques))}
            >
              Save as CSV
            </Button>
          )}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="results" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              {pupils[0].results.map((_, index) => (
                <th scope="col" key={index}>
                  Puzzle {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ name, results }) => (
              <tr key={name}>
                <th scope="row">
                  <bdi translate={false}>{name}</bdi>
                </th>
                {results.map((result, index) => (
                  <td key={index} class={outcomeOf(result)}>
                    {describeResult(result)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        ✓ means solved. A puzzle is solved alone if there was no wrong answer and no step was shown.
        The table shows practice. It cannot tell whether a pupil cheated.
      </p>
      {missed && (
        <div class="title-row">
          <p>
            Puzzle {missed.index + 1} was missed most.
            {missed.stuck > 0 && ` ${plural(missed.stuck, "pupil")} tried, and did not solve it.`}
            {missed.untried > 0 && ` ${plural(missed.untried, "pupil")} did not try it.`}
            {missed.helped > 0 && ` ${plural(missed.helped, "pupil")} solved it, but not alone.`}
          </p>
          <Button class="secondary no-print" onClick={() => showOnProjector(missed.index + 1)}>
            Show puzzle {missed.index + 1} on the projector
          </Button>
        </div>
      )}
      <JobStatus job={job} />
      <div>
        {techniques.map((technique) => (
          <Technique key={technique.title} technique={technique} pupils={pupils} />
        ))}
      </div>
    </section>
  );
}

function Technique(props: { technique: TechniqueSummary; pupils: readonly HandIn[] }): JSX.Element {
  const { technique, pupils } = props;
  const { title, puzzles } = technique;
  const howOften = ({ results }: HandIn): string => {
    const tried = puzzles.map((index) => results[index]).filter(isTried);
    return ` (${totalsOf(tried).unaided} of ${tried.length} tried)`;
  };
  return (
    <div class="technique">
      <h3>
        {title}{" "}
        <span class="muted">
          Puzzle{puzzles.length > 1 ? "s" : ""} {puzzles.map((index) => index + 1).join(", ")}
        </span>
      </h3>
      {MASTERY_LABELS.map(([mastery, label]) => {
        const group = pupils.filter((pupil) => masteryOf(pupil, technique) === mastery);
        if (group.length === 0 && mastery === "not tried") return null;
        return (
          <p key={mastery}>
            <b>{label}: </b>
            {group.length === 0 && "nobody"}
            {group.map((pupil, index) => (
              <span key={pupil.name}>
                {index > 0 && ", "}
                <bdi translate={false}>{pupil.name}</bdi>
                {mastery === "alone" && howOften(pupil)}
              </span>
            ))}
          </p>
        );
      })}
    </div>
  );
}
