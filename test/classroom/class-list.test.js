import { expect, test } from "vitest";
import {
  addListedPupils,
  mergePupilLists,
  newPupil,
  pupilsCalled,
  unusedName,
} from "../../src/classroom/class-list.js";
import { readNameList } from "../../src/classroom/name-list.js";

const NAMES = ["Mia O'Brien", "Julia Child", "Zoë Hart"];
const listOf = (...names) => addListedPupils([], names);
const namesOf = (pupils) => pupils.map(({ name }) => name);
const rows = (print, end = "\n") =>
  NAMES.map((name, index) => print(...name.split(" "), index + 1)).join(end);

test.each([
  ["CRLF and empty lines", `\ufeff${rows((a, b) => ` ${a}  ${b}`, "\r\n\r\n")}\r\n`],
  ["commas on one line", NAMES.join(", ")],
  ["a heading", `Student Name\n${NAMES.join("\n")}`],
  ["a heading that is only a noun", `Class 4B\nPupils\n${NAMES.join("\n")}`],
  ["two columns", rows((a, b) => `${a}\t${b}`)],
  ["the last name first", `Surname\tForename\n${rows((a, b) => `${b}\t${a}`)}`],
  ["Name and Surname", `Name;Surname\n${rows((a, b) => `${a};${b}`)}`],
  ["a database's headings", `id,last_name,first_name\n${rows((a, b, n) => `${n},${b},${a}`)}`],
  ["the name twice", `Name\tFirst name\tLast name\n${rows((a, b) => `${a} ${b}\t${a}\t${b}`)}`],
  ["a part of the name twice", `Full name\tSurname\n${rows((a, b) => `${a} ${b}\t${b}`)}`],
  ["a few nicknames", `Pupil\tPreferred name\n${rows((a, b) => `${a} ${b}\t`)}Lottie`],
  ["nicknames for first names", `Surname\tPreferred name\n${rows((a, b) => `${b}\t${a}`)}`],
  [
    "a column that is mostly empty",
    `Forename\tPreferred surname\tLegal surname\n${rows((a, b) => `${a}\t\t${b}`)}`,
  ],
  ["a parent's name", `Pupil\tParent name\n${rows((a, b) => `${a} ${b}\tPat ${b}`)}`],
  ["IDs under Student", `Student\tName\n${rows((a, b, n) => `S${n}\t${a} ${b}`)}`],
  ["a title", `Class 4B\t\n\t\nNo.\tName\n${rows((a, b, n) => `${n}\t${a} ${b}`)}`],
  ["a repeated heading", `Name\n${NAMES.join("\nName\n")}`],
  ["headings in French", `N°\tÉlève\n${rows((a, b, n) => `${n}\t${a} ${b}`)}`],
  ["Last, First", rows((a, b) => `${b}, ${a}`)],
  ["Last, First in a CSV file", `Name,Year\n${rows((a, b) => `"${b},${a}",4`)}`],
  ["Last, First beside a number", rows((a, b, n) => `${n}\t${b}, ${a}`)],
  ["spaces after the commas", rows((a, b, n) => `${n}, ${a}, ${b}`)],
  ["numbers, groups and e-mails", rows((a, b, n) => `${n}\t${a}\t${b}\t4B\tF\t${n}@x.example`)],
  ["a line break in a cell", `Name\tNotes\n${rows((a, b) => `"${a}\n${b}"\t"Sits\nin front"`)}`],
  [
    "a semicolon in one row",
    `No,Name,Notes\n${rows((a, b, n) => `${n},${a} ${b},${n === 1 ? "a; b" : ""}`)}`,
  ],
  ["a role", rows((a, b) => `${a} ${b}\tStudent`)],
  ["a numbered list", rows((a, b, n) => `${n}. ${a} ${b}`)],
  ["addresses from a mail", rows((a, b, n) => `${a} ${b} <p${n}@x.example>`)],
])("a list with %s is read", (_, text) => {
  expect(readNameList(text).value).toEqual(NAMES);
});

test("names in any script are kept, in the order in which they are said", () => {
  const names = ["李明", "نور", "Ольга", "प्रिया", "=1+1", "<b>Al</b>"];
  expect(readNameList(names.join("\n")).value).toEqual(names);
  expect(readNameList("李明，王芳、张伟").value).toEqual(["李明", "王芳", "张伟"]);
  const text = "Family name\tGiven name\n李\t明\n김\t민준\nLee\tSam";
  expect(readNameList(text).value).toEqual(["李 明", "김 민준", "Sam Lee"]);
});

test.each([
  [" \n,,\n", "Paste the names first"],
  ["No,Last name,First name", "Paste the names first"],
  ["Name", "Paste the names first"],
  ["mia@x.example\nben@x.example", "Paste the names first"],
  [`Mia\n${"x".repeat(41)}`, "too long for a name"],
  ["Mia\n".repeat(501), "up to 500 pupils"],
])("a list that cannot be used is refused (%#)", (text, reason) => {
  expect(readNameList(text).reason).toContain(reason);
});

test("a name that is listed twice is two pupils, and the same list again adds nobody", () => {
  const pupils = listOf("Sam", "Mia", "sam");
  expect(namesOf(pupils)).toEqual(["Sam", "Mia", "sam (2)"]);
  expect(addListedPupils(pupils, ["Sam", "Mia", "sam"])).toEqual(pupils);
  expect(["Sam", "Ben"].map((name) => unusedName(pupils, name))).toEqual(["Sam (3)", "Ben"]);
});

test("the teacher's spelling replaces a pupil's", () => {
  expect(addListedPupils([newPupil("mia obrien", false)], [NAMES[0]])).toEqual(listOf(NAMES[0]));
});

test.each([
  ["SAM LEE", ["Sam Lee"]],
  ["Sam", ["Sam Lee", "Sam Wu"]],
  ["Mia", ["Mia", "Mia (2)"]],
  ["Ben", []],
])("%s may be %j", (name, expected) => {
  const pupils = listOf("Sam Lee", "Sam Wu", "Mia", "Mia");
  expect(namesOf(pupilsCalled(pupils, name))).toEqual(expected);
});

test("two copies of a list keep the teacher's answers, and a renamed pupil is still one", () => {
  const theirs = [
    { ...newPupil("Amelia", true), aliases: ["Mia"], differsFrom: ["Mila"] },
    ...listOf("Sam", "Sam"),
  ];
  const merged = mergePupilLists(listOf("Mia", "Sam"), theirs);
  expect(merged).toEqual([
    { name: "Mia", aliases: ["Amelia"], differsFrom: ["Mila"], isListed: true },
    ...listOf("Sam", "Sam"),
  ]);
  expect(mergePupilLists(merged, theirs)).toEqual(merged);
});
