// Lists the files of a folder, a zip or a tar.gz in one way. Only plain files are listed, so that
// no link can lead to the instructor's files, or to another student's.
import { isUtf8 } from "node:buffer";
import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { gunzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { parseTar } from "nanotar";
import yauzl from "yauzl";
import { quote, withCommas } from "../../game/text.js";
import { isLeftOut } from "../sandbox/folders.js";
import { MEGABYTE } from "../sandbox/limits.js";

export interface Entry {
  /** With "/" between folders. */
  readonly path: string;
  readonly size: number;
  readonly isExecutable?: boolean;
  open(): Promise<Readable>;
}

export interface Archive {
  readonly entries: readonly Entry[];
  /** The names of its top-level folders, which may be empty, and links. */
  readonly others?: readonly string[];
  close(): void;
}

/** For a class of 500, with several hundred files each. */
const MAX_ENTRIES = 250_000;
const MAX_TAR_MEGABYTES = 150;
const LEAVES_FOLDER = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;
const UNICODE_PATH_FIELD = 0x7075;

export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isArchive = (name: string): boolean => /\.(zip|tgz|tar|tar(-\d+)?\.gz)$/i.test(name);

export function fileEntry(path: string, name: string): Entry {
  const { size, mode } = statSync(path);
  return {
    path: name,
    size,
    isExecutable: (mode & 0o100) !== 0,
    open: async () => createReadStream(path),
  };
}

export function openFolder(folder: string, ignored: readonly string[]): Archive {
  const entries: Entry[] = [];
  const others: string[] = [];
  const folders = [""];
  for (const inner of folders) {
    for (const item of readdirSync(join(folder, inner), { withFileTypes: true })) {
      const path = inner + item.name;
      if (isLeftOut(item.name) || ignored.some((other) => resolve(other) === resolve(folder, path)))
        continue;
      if (item.isFile()) entries.push(fileEntry(join(folder, path), path));
      else if (inner === "") others.push(path);
      if (item.isDirectory()) folders.push(`${path}/`);
    }
    refuseTooMany(entries);
  }
  return { entries, others, close: () => {} };
}

/** Throws an error whose message can follow a colon. `name` tells its kind. */
export async function openArchive(path: string, name: string = path): Promise<Archive> {
  try {
    return isZip(name) ? await openZip(path) : openTar(path, name);
  } catch (error) {
    if (error instanceof ArchiveError || "syscall" in (error as Error)) throw error;
    throw new ArchiveError(`the ${isZip(name) ? "zip" : "archive"} is damaged or too large`);
  }
}

class ArchiveError extends Error {}

async function openZip(path: string): Promise<Archive> {
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      const name = safePath(zipName(entry));
      if (name === null) continue;
      const open = (): Promise<Readable> =>
        zip.openReadStreamPromise(entry).catch(() => {
          throw new ArchiveError(
            "the zip is damaged, has a password, or is packed in an unusual way",
          );
        });
      entries.push({ path: name, size: entry.uncompressedSize, open });
      refuseTooMany(entries);
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  return { entries, close: () => zip.close() };
}

/** A Mac writes names in UTF-8 without saying so, and Windows in its old Western code page. */
function zipName({ fileNameRaw, extraFields, generalPurposeBitFlag }: yauzl.Entry): string {
  if (extraFields.some(({ id }) => id === UNICODE_PATH_FIELD))
    return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? "utf8" : "cp850");
}

function openTar(path: string, name: string): Archive {
  const bytes = readFileSync(path);
  const tar = /\.tar$/i.test(name)
    ? bytes
    : gunzipSync(bytes, { maxOutputLength: MAX_TAR_MEGABYTES * MEGABYTE });
  const entries = parseTar(new Uint8Array(tar)).flatMap(
    ({ name, type, data = new Uint8Array() }) => {
      const inner = type === "file" ? safePath(name) : null;
      return inner === null
        ? []
        : [{ path: inner, size: data.length, open: async () => Readable.from([data]) }];
    },
  );
  return { entries, close: () => {} };
}

/** Null for a folder, and for junk. */
function safePath(name: string): string | null {
  const path = name.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
  if (LEAVES_FOLDER.test(path))
    throw new ArchiveError(`the archive has a path that leaves its folder, ${quote(name)}`);
  return path === "" || path.endsWith("/") || path.split("/").some(isLeftOut) ? null : path;
}

function refuseTooMany(entries: readonly Entry[]): void {
  if (entries.length > MAX_ENTRIES)
    throw new ArchiveError(`it has more than ${withCommas(MAX_ENTRIES)} files`);
}
