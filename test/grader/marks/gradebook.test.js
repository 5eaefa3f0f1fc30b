import { expect, test } from "vitest";
import { fillGradebook, readGradebook } from "../../../src/grader/marks/gradebook.js";
import { markStudent } from "../../../src/grader/marks/marks.js";
import { examined } from "../../support/marks.js";

const CLASS = [
  examined("ana", "11"),
  examined("ben", "12", { quit: "undecided" }),
  examined("stray", "99"),
].map((one) => markStudent(one, { quit: 0.5 }));
const fill = (lines) => fillGradebook(readGradebook(Buffer.from(lines.join("\n"))), CLASS);

const canvas = (headings, ana = "") => [
  `Student,ID,SIS User ID,Section,${headings},Current Score`,
  "    Points Possible,,,,10.00,1.50,(read only)",
  `"Ruiz, Ana",11,0042,A,9.50,${ana},95.00`,
  '"Kim, Ben",12,=1,A,EX,,',
  '"Li, Cy",13,,A,,,',
  "",
];

test("Canvas gets the points by ID, and no other cell changes", () => {
  const filled = fill(canvas("Quiz (1),Pico Fermi Bagel (2)"));
  expect(filled.text.replace('"    Points Possible"', "    Points Possible")).toBe(
    canvas("Quiz (1),Pico Fermi Bagel (2)", "1.5").join("\n"),
  );
  expect(filled).toMatchObject({
    count: 1,
    absent: ["Li, Cy"],
    unmatched: [{ name: "stray" }],
    warning: null,
  });
});

test("columns that cannot be told apart are named, with the way to choose", () => {
  expect(() => fill(canvas("Quiz (1),Project (2)"))).toThrow(
    /"Quiz \(1\)" or "Project \(2\)".*delete the others/,
  );
});

test("another maximum in the gradebook is pointed out", () => {
  expect(fill(canvas("Bagels (1),Project (2)")).warning).toMatch(
    /out of 10, but the points add up to 1.5/,
  );
});

test("Moodle's worksheet is read in another language", () => {
  const sheet = (ana) => [
    "ID;Name;Matrikelnummer;Status;Bewertung;Bestwertung;Bewertung kann geaendert werden;Zuletzt geaendert",
    `Teilnehmer/in11;Ana;5;Abgegeben;${ana};1,50;Ja;-`,
    "Teilnehmer/in12;Ben;6;Abgegeben;;1,50;Ja;-",
  ];
  expect(fill(sheet("")).text).toBe(sheet("1,5").join("\n"));
});

test("any other file is refused", () => {
  expect(() => fill(["a,b", "1,2"])).toThrow("neither Canvas's");
});
