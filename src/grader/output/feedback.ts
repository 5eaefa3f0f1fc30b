// A plain note for each student, in a zip that Canvas or Moodle takes as one upload.
import { strToU8, zipSync } from "fflate";
import { listOf, printable } from "../../game/text.js";
import { CHECK_PURPOSES } from "../checks/verdict.js";
import { type Mark, type Marked, problemsIn } from "../marks/marks.js";

/** A fixed date, so that the same notes make the same zip. */
const ZIP_DATE = new Date(2000, 0, 1);

export function feedbackZip(all: readonly Marked[]): Uint8Array {
  const notes = new Map<string, Uint8Array>();
  for (const marked of all) {
    const name =
      marked.feedbackName ?? `${printable(marked.name).replace(/[/\\:*?"<>|]/g, "_")}.txt`;
    notes.set(notes.has(name) ? `${notes.size}_${name}` : name, strToU8(feedbackNote(marked)));
  }
  return zipSync(Object.fromEntries(notes), { mtime: ZIP_DATE });
}

function feedbackNote({ name, marks, points, maxPoints, edits }: Marked): string {
  const passed = marks.filter(({ result }) => result === "pass").map((mark) => mark.name);
  // A total that the instructor typed has settled what was undecided.
  const reported = marks.filter(({ result }) => edits.points === null || result !== "undecided");
  const paragraphs = [
    `Pico Fermi Bagel: feedback for ${printable(name)}`,
    points === null
      ? "Your points are not final yet. Your instructor will look at the rest."
      : `Points: ${points} of ${maxPoints}`,
    ...(edits.comment ? [`From your instructor:\n${edits.comment}`] : []),
    ...problemsIn(reported).map(([names, mark]) => describeProblem(names, mark)),
    ...(passed.length > 0 ? [`Passed: ${listOf(passed)}.`] : []),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

function describeProblem(names: string, { name, result, text, transcript }: Mark): string {
  // The reason for an undecided mark is advice for the instructor.
  if (result === "undecided")
    return `NOT CHECKED: ${names}\n  The automatic test could not decide this, which is not a fail.`;
  const purposes: Readonly<Record<string, string>> = CHECK_PURPOSES;
  const evidence = transcript.map((line) => `    | ${printable(line)}`);
  return [
    `FAILED: ${names}`,
    `  Expected: ${purposes[name] ?? "The assignment asks you to use this."}`,
    `  Found: ${printable(text)}`,
    ...(evidence.length > 0
      ? ["  What the test saw, including anything that it typed:", ...evidence]
      : []),
  ].join("\n");
}
