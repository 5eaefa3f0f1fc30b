// Sorts the files of a class's folder or zip by student.
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Student } from "../marks/marks.js";
import { type Entry, fileEntry, isZip, openArchive, openFolder } from "./archives.js";
import { type Owner, ownersOf, withoutCanvasSuffixes } from "./platform-names.js";

export interface Submission extends Student {
  /** Under the names that the student gave them. Of two with one name, the later is newer. */
  readonly files: readonly Entry[];
}

/** One name at the top of the download, with the files in it. */
type Item = Owner & { readonly files: readonly Entry[] };

const topName = (path: string): string => path.split("/")[0];

/** `ignored` are the instructor's own files and folders, which may lie among the students'. */
export function readSubmission(
  path: string,
  name: string,
  ignored: readonly string[] = [],
): Submission {
  const files = statSync(path).isFile()
    ? [fileEntry(path, basename(path))]
    : openFolder(path, ignored).entries;
  return { name, id: null, isLate: false, feedbackName: null, files };
}

/** A zip stays open until we exit. */
export async function readClass(
  path: string,
  ignored: readonly string[] = [],
): Promise<Submission[]> {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !isZip(path)) throw new Error("--class takes a folder or a zip");
  let { entries, others = [] } = isFolder ? openFolder(path, ignored) : await openArchive(path);
  if (isWrapped(entries, others, isFolder ? basename(resolve(path)) : null)) {
    entries = entries.map((entry) => ({ ...entry, path: entry.path.replace(/^.*?\//, "") }));
    others = [];
  }
  const students = [
    ...groupBy(itemsOf(entries, others), ({ id, student }) =>
      id === null ? `name ${student}` : `id ${id}`,
    ).values(),
  ];
  if (students.length === 0) throw new Error("it is empty");
  const byName = groupBy(students, ([{ student }]) => student);
  return students.map((items) => submissionOf(items, byName.get(items[0].student)?.length !== 1));
}

/** A folder that stands alone may wrap the class, or be the work of its only student. */
function isWrapped(
  entries: readonly Entry[],
  others: readonly string[],
  folderName: string | null,
): boolean {
  const [top, ...more] = new Set([...entries.map(({ path }) => topName(path)), ...others]);
  if (
    more.length > 0 ||
    entries.length === 0 ||
    !entries[0].path.includes("/") ||
    ownersOf([top])[0]
  )
    return false;
  return (
    folderName === null ||
    folderName === top ||
    ownersOf(entries.map(({ path }) => path.split("/")[1])).some(Boolean)
  );
}

function itemsOf(entries: readonly Entry[], others: readonly string[]): Item[] {
  const byName = groupBy(entries, ({ path }) => topName(path));
  const names = [...new Set([...byName.keys(), ...others])].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  const owners = ownersOf(names);
  return names.flatMap((name, index) => {
    // Brightspace adds a page that lists the class.
    if (name === "index.html" && owners.some(Boolean)) return [];
    const owner = owners[index] ?? {
      student: name,
      id: null,
      isLate: false,
      fileName: name,
      attempt: 0,
      upload: 0,
      feedbackName: null,
    };
    // A Mac writes an accent as a character of its own.
    return [
      {
        ...owner,
        student: owner.student.normalize(),
        fileName: owner.fileName === "" ? name : owner.fileName,
        files: byName.get(name) ?? [],
      },
    ];
  });
}

function submissionOf(all: readonly Item[], hasNamesake: boolean): Submission {
  const latest = Math.max(...all.map(({ attempt }) => attempt));
  const items = all
    .filter(({ attempt }) => attempt === latest)
    .toSorted((one, other) => one.upload - other.upload);
  const work = items.filter(({ fileName }) => fileName !== null);
  const given = work.map(({ fileName }) => fileName ?? "");
  const fileNames = work.some(({ upload }) => upload > 0) ? withoutCanvasSuffixes(given) : given;
  const { student, id, feedbackName } = items[items.length - 1];
  return {
    name: hasNamesake && id ? `${student} ${id}` : student,
    id,
    isLate: items.some(({ isLate }) => isLate),
    feedbackName,
    files: work.flatMap(({ files }, index) =>
      files.map((file) => ({
        ...file,
        path: file.path.includes("/") ? file.path.replace(/^.*?\//, "") : fileNames[index],
      })),
    ),
  };
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
