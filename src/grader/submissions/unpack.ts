// Writes one student's files to a temporary folder, in a form that can be built.
import { createHash } from "node:crypto";
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import * as v from "valibot";
import { withCommas } from "../../game/text.js";
import { onExit } from "../sandbox/cleanup.js";
import { decodeText, ignoreErrors, list, remove } from "../sandbox/folders.js";
import { LIMITS, MEGABYTE } from "../sandbox/limits.js";
import { type Entry, isArchive, openArchive } from "./archives.js";

/** An archive may be larger than the work in it, because of the junk that is then left out. */
const MAX_ARCHIVE_MEGABYTES = 500;
const SOURCE_AS_TEXT = /\.(py|java|c|h|cpp|hpp|cs|js|ts)\.txt$/i;
const Notebook = v.object({
  cells: v.array(
    v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) }),
  ),
});

/** Lends the folder, with a hash of its contents. Throws an error whose message can follow a colon. */
export async function withUnpacked<T>(
  files: readonly Entry[],
  use: (folder: string, hash: string) => Promise<T>,
): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "pfb-work-"));
  const cleanUp = onExit(() => remove(scratch));
  try {
    const folder = join(scratch, "work");
    mkdirSync(folder);
    await unpack(files, folder, join(scratch, "archive"));
    convertToSource(folder);
    const [only, ...more] = readdirSync(folder, { withFileTypes: true });
    const root = only?.isDirectory() && more.length === 0 ? join(folder, only.name) : folder;
    return await use(root, hashOf(root));
  } finally {
    cleanUp();
  }
}

async function unpack(files: readonly Entry[], folder: string, archivePath: string): Promise<void> {
  let [count, bytes] = [0, 0];
  async function add(entries: readonly Entry[]): Promise<void> {
    count += entries.length;
    bytes += entries.reduce((sum, { size }) => sum + size, 0);
    if (count > LIMITS.folderEntries || bytes > LIMITS.folderMegabytes * MEGABYTE)
      throw new Error(
        `it is too large: over ${LIMITS.folderMegabytes} MB or ${withCommas(LIMITS.folderEntries)} files`,
      );
    for (const entry of entries) await write(entry, join(folder, entry.path));
  }

  const archives = files.filter(({ path }) => isArchive(path) && path.split("/").length <= 2);
  await add(files.filter((file) => !archives.includes(file)));
  for (const file of archives.toReversed()) {
    if (file.size > MAX_ARCHIVE_MEGABYTES * MEGABYTE)
      throw new Error(`it is too large: an archive of over ${MAX_ARCHIVE_MEGABYTES} MB`);
    await write(file, archivePath);
    const { entries, close } = await openArchive(archivePath, file.path);
    // An archive beside a student's files may be an old copy of them, so it replaces none.
    const inPlace = entries.map((entry) => ({
      ...entry,
      path: join(dirname(file.path), entry.path),
    }));
    await add(inPlace.filter(({ path }) => !existsSync(join(folder, path)))).finally(close);
  }
}

async function write({ open, isExecutable }: Entry, path: string): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await pipeline(await open(), createWriteStream(path, { mode: isExecutable ? 0o700 : 0o600 }));
}

/** Some platforms take only .txt files, and some students work in a notebook. */
function convertToSource(folder: string): void {
  for (const [name, stats] of list(folder) ?? []) {
    const path = join(folder, name);
    const target = path.replace(/\.txt$/i, "").replace(/\.ipynb$/i, ".py");
    if (!stats.isFile() || existsSync(target)) continue;
    if (SOURCE_AS_TEXT.test(name)) renameSync(path, target);
    if (/\.ipynb$/i.test(name))
      writeFileSync(target, codeOfNotebook(decodeText(readFileSync(path))));
  }
}

function codeOfNotebook(text: string): string {
  const notebook = v.safeParse(
    Notebook,
    ignoreErrors(() => JSON.parse(text)),
  );
  if (!notebook.success) throw new Error("its notebook is damaged");
  return notebook.output.cells
    .filter((cell) => cell.cell_type === "code")
    .map((cell) => `${[cell.source].flat().join("")}\n`)
    .join("\n")
    .replace(/^([ \t]*)(?=!\w|%%?[a-z]\w*(?: |$))/gm, "$1pass # "); // Commands to the notebook itself.
}

function hashOf(folder: string): string {
  const hash = createHash("sha256");
  const files = [...(list(folder) ?? [])].filter(([, stats]) => stats.isFile());
  for (const [name, { size }] of files.sort(([one], [other]) => (one < other ? -1 : 1)))
    hash.update(`${name}\0${size}\0`).update(readFileSync(join(folder, name)));
  return hash.digest("hex");
}
