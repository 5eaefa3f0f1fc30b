// Turns a class's folder or zip into one folder of work for each student.
import { cpSync, lstatSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { isJunk } from "../../files/junk.js";
import { onExit } from "../sandbox/cleanup.js";
import { copyInto, remove } from "../sandbox/folders.js";
import { type Owner, ownerOf } from "./platform-names.js";
import { isZip, unzip } from "./zip.js";

export interface Submission {
  readonly name: string;
  readonly isLate: boolean;
  /** Lends the path of the work. It throws if the work cannot be unpacked. */
  open<T>(use: (path: string) => Promise<T>): Promise<T>;
}

type Handed = Owner & { readonly path: string };

/** Throws an error whose cause `describeFileError` can put into words. */
export function readClass(path: string): Submission[] {
  if (!isZip(path) && !statSync(path).isDirectory())
    throw new Error("--class takes a folder or a zip");
  const scratch = mkdtempSync(join(tmpdir(), "pfb-class-"));
  onExit(() => remove(scratch));
  const students = [...byStudent(classFolder(path, scratch)).values()];
  if (students.length === 0) throw new Error("it is empty");
  return students.map((files) => {
    const { student, id } = files[0];
    const hasNamesake = students.some((other) => other !== files && other[0].student === student);
    return {
      name: hasNamesake && id ? `${student} ${id}` : student,
      isLate: files.some(({ isLate }) => isLate),
      open: (use) => withWork(files, scratch, use),
    };
  });
}

/** A folder that stands alone may wrap the class, or be the work of its only student. */
function classFolder(path: string, scratch: string): string {
  const folder = isZip(path) ? join(scratch, "class") : path;
  if (isZip(path)) unzip(path, folder);
  const inner = onlyFolderIn(folder);
  if (inner === null || ownerOf(basename(inner))) return folder;
  const isWrapper =
    isZip(path) || basename(inner) === basename(resolve(path)) || entriesOf(inner).some(ownerOf);
  return isWrapper ? inner : folder;
}

function byStudent(folder: string): Map<string, Handed[]> {
  const students = new Map<string, Handed[]>();
  for (const entry of entriesOf(folder)) {
    const plain = { student: entry, id: "", isLate: false, fileName: entry, upload: 0 };
    const owner = ownerOf(entry) ?? plain;
    const student = owner.student.normalize(); // A Mac writes an accent as a letter of its own.
    const key = `${student}/${owner.id}`;
    students.set(key, [
      ...(students.get(key) ?? []),
      { ...owner, student, path: join(folder, entry) },
    ]);
  }
  return students;
}

async function withWork<T>(
  files: readonly Handed[],
  scratch: string,
  use: (path: string) => Promise<T>,
): Promise<T> {
  const work = mkdtempSync(join(scratch, "work-"));
  try {
    // Of two files with one name, the later is copied last.
    for (const file of files.toSorted((one, other) => one.upload - other.upload)) add(file, work);
    for (const zip of entriesOf(work)
      .map((entry) => join(work, entry))
      .filter(isZip)) {
      unzip(zip, work);
      remove(zip);
    }
    return await use(onlyFolderIn(work) ?? work);
  } finally {
    remove(work);
  }
}

function add({ path, fileName }: Handed, work: string): void {
  const stats = lstatSync(path);
  // It could lead to the instructor's files, or to another student's.
  if (stats.isSymbolicLink()) throw new Error("it is a link, and links are not followed");
  if (!stats.isDirectory()) cpSync(path, join(work, fileName));
  else if (!copyInto(work, path)) throw new Error("it is too large");
}

function onlyFolderIn(folder: string): string | null {
  const paths = entriesOf(folder).map((entry) => join(folder, entry));
  return paths.length === 1 && lstatSync(paths[0]).isDirectory() ? paths[0] : null;
}

function entriesOf(folder: string): string[] {
  return readdirSync(folder)
    .filter((entry) => !isJunk(entry))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}
