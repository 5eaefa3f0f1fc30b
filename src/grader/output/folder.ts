// The folder of --out. It remembers which files are ours, the instructor's edits, and earlier results.
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { printable } from "../../game/text.js";
import type { Cache } from "../examine.js";
import { type Merged, mergeEdits, RowHistory } from "../marks/edits.js";
import type { Examined, Findings, Weights } from "../marks/marks.js";
import { readSheet, type SheetRow } from "../marks/sheet.js";
import { ignoreErrors } from "../sandbox/folders.js";

export const SHEET = "marks.csv";
const GENERATED = ["report.html", "feedback.zip", "gradebook.csv"] as const;
const PRIVATE = ".pfb";

const State = v.object({
  version: v.literal(1),
  /** The hashes that each generated file may have if it is still as we wrote it. */
  files: v.record(v.string(), v.array(v.string())),
  rows: v.array(RowHistory),
});
type State = v.InferOutput<typeof State>;

export type OutputFiles = Readonly<
  Partial<Record<(typeof GENERATED)[number], string | Uint8Array>>
>;

const hashOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex");

export class OutputFolder implements Cache {
  #state: State = { version: 1, files: {}, rows: [] };
  readonly #generated: readonly string[];

  /** Refuses at once a folder that could not be written at the end. `shown` is its name as the user typed it. */
  constructor(
    private readonly path: string,
    private readonly shown: string,
    hasGradebook: boolean,
  ) {
    this.#generated = GENERATED.filter((name) => hasGradebook || name !== "gradebook.csv");
    const stateFile = join(PRIVATE, "state.json");
    if (existsSync(join(path, stateFile))) this.#state = this.#use(stateFile, "read", readState);
    this.#refuseOthersFiles();
    this.#readSheet();
    this.#use("", "write", (folder) =>
      mkdirSync(join(folder, PRIVATE, "results"), { recursive: true }),
    );
  }

  get(key: string): Findings | null {
    return ignoreErrors(() => JSON.parse(readFileSync(this.#resultPath(key), "utf8")));
  }

  set(key: string, findings: Findings): void {
    // A result that cannot be kept is only worked out again.
    ignoreErrors(() => replaceFile(this.#resultPath(key), JSON.stringify(findings)));
  }

  /** Reads the sheet only now, because it may have been saved while the programs ran. */
  applyEdits(all: readonly Examined[], weights: Weights): Merged {
    const sheet = this.#readSheet();
    return this.#use(SHEET, "read", () => mergeEdits(all, weights, this.#state.rows, sheet));
  }

  write(sheet: string, files: OutputFiles, history: RowHistory[]): void {
    this.#refuseOthersFiles();
    // The edits are saved first. Until the new sheet is in place, the old one is what they compare with.
    const hashes = Object.entries(files).map(([name, data]) => [
      name,
      [hashOf(data), ...(this.#state.files[name] ?? []).slice(0, 3)],
    ]);
    const state = {
      ...this.#state,
      files: { ...this.#state.files, ...Object.fromEntries(hashes) },
    };
    this.#saveState(state);
    this.#use(SHEET, "write", (path) => replaceFile(path, sheet));
    this.#saveState({ ...state, rows: history });
    for (const name of GENERATED) {
      const data = files[name];
      if (data !== undefined) this.#use(name, "write", (path) => replaceFile(path, data));
      // A gradebook from an earlier run would have outdated points.
      else if (this.#isOurs(name)) rmSync(join(this.path, name));
    }
  }

  #resultPath(key: string): string {
    return join(this.path, PRIVATE, "results", `${hashOf(key)}.json`);
  }

  #saveState(state: State): void {
    this.#use(join(PRIVATE, "state.json"), "write", (path) =>
      replaceFile(path, JSON.stringify(state)),
    );
    this.#state = state;
  }

  #isOurs(name: string): boolean {
    const hash = ignoreErrors(() => hashOf(readFileSync(join(this.path, name))));
    return hash !== null && (this.#state.files[name] ?? []).includes(hash);
  }

  #refuseOthersFiles(): void {
    for (const name of this.#generated)
      this.#use(name, "write", (path) => {
        if (lstatSync(path, { throwIfNoEntry: false }) && !this.#isOurs(name))
          throw new Error(
            "I did not write that file, or it has been changed, so I left it alone. Move it away, or name another folder",
          );
      });
  }

  #readSheet(): SheetRow[] {
    if (!existsSync(join(this.path, SHEET))) return [];
    return this.#use(SHEET, "read", (path) => {
      const rows = readSheet(readFileSync(path));
      if (rows === null)
        throw new Error(
          'it is not a CSV file with the headings "name", "id", the checks and "points", so I left it alone. Mend it, or move it away',
        );
      return rows;
    });
  }

  #use<T>(name: string, action: "read" | "write", work: (path: string) => T): T {
    try {
      return work(join(this.path, name));
    } catch (error) {
      const isLocked = ["EBUSY", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "");
      const reason = isLocked
        ? "another program has it open. Close it there, and run this again"
        : describeFileError(error, action === "read" ? "reading" : "writing");
      throw new Refusal(`I cannot ${action} ${printable(join(this.shown, name))}: ${reason}.`);
    }
  }
}

function readState(path: string): State {
  const state = v.safeParse(
    State,
    ignoreErrors(() => JSON.parse(readFileSync(path, "utf8"))),
  );
  if (!state.success)
    throw new Error(
      `it is damaged, or from a newer version. Keep ${SHEET}, which has your edits, and delete the rest of the folder`,
    );
  return state.output;
}

/** All at once, so that Ctrl-C leaves either the old file or the new one. */
function replaceFile(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, data, { flag: "wx" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
