// Reads whose file this is, and what it was called, from the names that Canvas and Moodle give.

export interface Owner {
  readonly student: string;
  /** Tells two students of one name apart. */
  readonly id: string;
  readonly isLate: boolean;
  /** As the student named it. Java, imports and includes all depend on that. */
  readonly fileName: string;
  /** A file that was handed in later has a higher number. */
  readonly upload: number;
}

/** Full Name_ID_assignsubmission_file, as a folder or in front of a file's name. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
/** lastfirst[_LATE]_USERID_FILEID_name.ext. A short FILEID is more likely a date or a week. */
const CANVAS = /^(.*?)(_?LATE|_late)?_(\d+)_(\d{3,})_(.+)$/;
/** Canvas calls a second Game.java "Game-1.java". */
const RESUBMITTED = /(?<=.)-\d{1,2}(?=\.\w+$)/;

/** Null for a name that neither gave. */
export function ownerOf(entry: string): Owner | null {
  const moodle = MOODLE.exec(entry);
  if (moodle) {
    const [, student, id, fileName] = moodle;
    return { student, id, isLate: false, fileName: fileName || entry, upload: 0 };
  }
  const canvas = CANVAS.exec(entry);
  if (!canvas) return null;
  const [, student, late, id, upload, name] = canvas;
  const fileName = name.replace(RESUBMITTED, "");
  return { student: student || id, id, isLate: Boolean(late), fileName, upload: Number(upload) };
}
