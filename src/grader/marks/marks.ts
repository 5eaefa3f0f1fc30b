// From verdicts to points, with the instructor's edits in place of the grader's own verdicts.
import {
  CHECK_NAMES,
  type CheckName,
  type CheckResult,
  fail,
  pass,
  undecided,
  type Verdict,
} from "../checks/verdict.js";
import { TOPIC_NAMES, type Topic, type TopicName } from "../source/topics.js";

export interface Student {
  readonly name: string;
  /** The platform's ID, or null. */
  readonly id: string | null;
  readonly isLate: boolean;
  /** The name under which the platform takes a note for this student. */
  readonly feedbackName: string | null;
}

/** All that the grader found in one submission. */
export interface Findings {
  readonly command: string;
  readonly checks: readonly CheckResult[];
  readonly topics: readonly Topic[];
}

export interface Examined extends Student, Findings {
  /** Of the submission's contents. Empty if it could not be read. */
  readonly hash: string;
}

/** The points for each check and topic that was given some. */
export type Weights = Readonly<Partial<Record<CheckName | TopicName, number>>>;

export interface Edits {
  readonly verdicts: Readonly<Record<string, Verdict["result"]>>;
  readonly points: number | null;
  readonly comment: string;
  /** The submission has changed since one of these edits. */
  readonly isOutdated: boolean;
}

/** A check, or a topic that carries points. */
export interface Mark extends Verdict {
  readonly name: CheckName | TopicName;
  readonly weight: number;
  /** What the grader said, if the instructor changed it. */
  readonly overruled?: Verdict;
}

export interface Marked extends Examined {
  readonly marks: readonly Mark[];
  readonly passed: boolean;
  /** Null while a mark that carries points is undecided. */
  readonly points: number | null;
  readonly maxPoints: number;
  readonly edits: Edits;
}

const NO_EDITS: Edits = { verdicts: {}, points: null, comment: "", isOutdated: false };
export const CHECK_AND_TOPIC_NAMES: readonly string[] = [...CHECK_NAMES, ...TOPIC_NAMES];

export function isCheck(mark: Mark): boolean {
  return CHECK_NAMES.includes(mark.name as CheckName);
}

export function markStudent(examined: Examined, weights: Weights, edits: Edits = NO_EDITS): Marked {
  const marks = [
    ...examined.checks.map((check) => ({ ...check, weight: weights[check.name] ?? 1 })),
    ...examined.topics
      .map((topic) => ({
        name: topic.name,
        ...topicVerdict(topic),
        weight: weights[topic.name] ?? 0,
      }))
      .filter(({ weight }) => weight > 0),
  ].map((mark): Mark => {
    const result = edits.verdicts[mark.name] ?? mark.result;
    if (result === mark.result) return mark;
    const text =
      result === "undecided"
        ? "Your instructor has yet to mark this."
        : `Your instructor marked this as a ${result}.`;
    const transcript = mark.result === "undecided" && result === "fail" ? mark.transcript : [];
    return { ...mark, result, text, transcript, overruled: mark };
  });
  const isOpen = marks.some(({ result, weight }) => result === "undecided" && weight > 0);
  return {
    ...examined,
    marks,
    edits,
    passed: marks.filter(isCheck).every(({ result }) => result === "pass"),
    points:
      edits.points ??
      (isOpen ? null : totalWeight(marks.filter(({ result }) => result === "pass"))),
    maxPoints: totalWeight(marks),
  };
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export function totalWeight(marks: readonly Mark[]): number {
  return Math.round(marks.reduce((sum, { weight }) => sum + weight, 0) * 1e6) / 1e6;
}

export function topicVerdict({ status, file, line, code }: Topic): Verdict {
  switch (status) {
    case "found":
      return pass(`It is first used in ${file}, line ${line}.`, [`${file}:${line}: ${code}`]);
    case "not in language":
      return pass("The language has no such construct.");
    case "missing":
      return fail("The source does not use it.", []);
    case "unknown":
      return undecided("I could not parse all of the source.");
  }
}

/** The marks that did not pass. Those with the same reason are named together. */
export function problemsIn(marks: readonly Mark[]): [names: string, first: Mark][] {
  const open = marks.filter(({ result }) => result !== "pass");
  return open.flatMap((mark) => {
    const alike = open.filter(({ result, text }) => result === mark.result && text === mark.text);
    return alike[0] === mark ? [[alike.map(({ name }) => name).join(", "), mark]] : [];
  });
}
