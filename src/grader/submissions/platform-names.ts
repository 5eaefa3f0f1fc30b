// Reads whose work this is from the names that Canvas, Moodle, Blackboard and Brightspace give.

export interface Owner {
  readonly student: string;
  /** The platform's ID for the student, or null. */
  readonly id: string | null;
  readonly isLate: boolean;
  /** The name that the student gave the file. Empty for a folder, and null if it is not the student's work. */
  readonly fileName: string | null;
  /** Only the work of the latest attempt counts. */
  readonly attempt: number;
  /** Of two files with one name, the one with the higher number is newer. */
  readonly upload: number;
  /** The name under which the platform takes a note for this student. */
  readonly feedbackName: string | null;
}

/** Full Name_ID_assignsubmission_file, as a folder or in front of a file's name. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/;
/** Title_user_attempt_YYYY-MM-DD-HH-MM-SS_name.ext, or with only ".txt" for the receipt. */
const BLACKBOARD = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
/** ID-ID - Name - Oct 10, 2025 1022 AM, as a folder or in front of a file's name. */
const BRIGHTSPACE =
  /^(\d+)-\d+ ?- (.+?) ?- (\w+\.? \d+, \d{4}|\d+ \w+,? \d{4}) (\d{1,2})\D?(\d\d)(?:\s([AP]M))?(?: - (.+))?$/;
/** [LATE_]anon_ANONID_FILEID_name.ext */
const CANVAS_ANONYMOUS = /^((LATE_)?anon_([A-Za-z\d]+)(?:_(\d+))?)_(.+)$/;
/** lastfirst[_LATE]_USERID_FILEID_name.ext. A short FILEID is more likely a date or a week. */
const CANVAS = /^((.*?)(_?LATE|_late)?_(\d+)(?:_(\d{3,})(?=_)|(?=_(?:text|link)\.html$)))_(.+)$/;
/** Canvas calls a second Game.java "Game-1.java", and an eighth "Game-UUID.java". */
const CANVAS_SUFFIX = /(?<=.)-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/;

const DEFAULTS = { isLate: false, attempt: 0, upload: 0, feedbackName: null };

/** For the top-level names of one download. Null for a name that no platform gave. */
export function ownersOf(names: readonly string[]): (Owner | null)[] {
  const title = commonTitle(names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []));
  return names.map(
    (name) => moodle(name) ?? blackboard(name, title) ?? brightspace(name) ?? canvas(name),
  );
}

function moodle(name: string): Owner | null {
  const [match, student, id, kind, fileName = ""] = MOODLE.exec(name) ?? [];
  if (!match) return null;
  const feedbackName = `${student}${id ? `_${id}` : ""}_assignsubmission_file/feedback.txt`;
  return {
    ...DEFAULTS,
    student,
    id: id ?? null,
    fileName: kind === "file" ? fileName : null,
    feedbackName,
  };
}

/** Both the title and a user name may hold "_", so the title is what all the names share. */
function commonTitle(prefixes: readonly string[]): string {
  let title = prefixes[0]?.replace(/[^_]*$/, "") ?? "";
  while (!prefixes.every((prefix) => prefix.startsWith(title)))
    title = title.replace(/[^_]*_$/, "");
  return title;
}

function blackboard(name: string, title: string): Owner | null {
  const [match, prefix, time, fileName = null] = BLACKBOARD.exec(name) ?? [];
  if (!match) return null;
  const user = prefix.slice(title.length);
  return {
    ...DEFAULTS,
    student: user,
    id: user,
    fileName,
    attempt: Number(time.replaceAll("-", "")),
  };
}

function brightspace(name: string): Owner | null {
  const [match, id, student, date, hours, minutes, half = "", fileName = ""] =
    BRIGHTSPACE.exec(name) ?? [];
  if (!match) return null;
  return {
    ...DEFAULTS,
    student,
    id,
    fileName,
    attempt: Date.parse(`${date} ${hours}:${minutes} ${half}`) || 0,
  };
}

function canvas(name: string): Owner | null {
  const anonymous = CANVAS_ANONYMOUS.exec(name);
  const [match, prefix, student, late, id, upload, fileName] = anonymous
    ? [name, anonymous[1], `anon_${anonymous[3]}`, ...anonymous.slice(2)]
    : (CANVAS.exec(name) ?? []);
  if (!match) return null;
  return {
    student: student || id,
    id,
    isLate: Boolean(late),
    fileName: upload === undefined ? null : fileName,
    attempt: 0,
    upload: Number(upload ?? 0),
    feedbackName: `${prefix}_feedback.txt`,
  };
}

/**
 * Takes Canvas's suffix off one student's file names, because imports depend on the real ones.
 * "part-1.py" and "part-2.py" keep theirs: with no "part.py", they are two files.
 */
export function withoutCanvasSuffixes(names: readonly string[]): string[] {
  const plain = names.map((name) => name.replace(CANVAS_SUFFIX, ""));
  return names.map((name, index) => {
    const alike = new Set(names.filter((_, other) => plain[other] === plain[index]));
    return alike.size === 1 || alike.has(plain[index]) ? plain[index] : name;
  });
}
