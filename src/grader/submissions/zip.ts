// Unpacks a zip that a stranger made. It makes only plain files, so no link can lead outside.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate";
import { quote, withCommas } from "../../game/text.js";

const MOST_MEGABYTES = 50;
const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
const MOST_FILES = 20_000;
/** A piece of this size unpacks to 4 MB at most. */
const PIECE = 4096;
const LEAVES_FOLDER = /^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && statSync(path).isFile();
}

/** Throws an error whose cause `describeFileError` can put into words. All is checked before any is written. */
export function unzip(path: string, folder: string): void {
  if (statSync(path).size > MOST_BYTES) throw tooLarge();
  const zip = readFileSync(path);
  const listed: UnzipFileInfo[] = [];
  readZip(zip, (file) => {
    if (listed.push(file) > MOST_FILES) throw tooLarge();
    return false;
  });
  const stray = listed.find(({ name }) => LEAVES_FOLDER.test(name));
  if (stray) throw new Error(`the zip has a path that leaves its folder, ${quote(stray.name)}`);
  const bytes = listed.reduce((sum, file) => sum + Math.max(file.size, file.originalSize), 0);
  if (bytes > MOST_BYTES) throw tooLarge();
  refuseFalseSizes(zip, listed);

  mkdirSync(folder, { recursive: true });
  for (const [name, data] of Object.entries(readZip(zip, () => true))) {
    // Some tools on Windows write \ between folders.
    const target = join(folder, name.replaceAll("\\", "/"));
    const isFolder = /[/\\]$/.test(name);
    mkdirSync(isFolder ? target : dirname(target), { recursive: true });
    // A zip beside a student's files may be an old copy of them.
    if (!existsSync(target)) writeFileSync(target, data);
  }
}

function readZip(
  zip: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter, filenameDecoder });
  } catch (error) {
    // fflate's own errors have a number, and words that would not help.
    if (!("code" in (error as Error))) throw error;
    throw new Error("the zip is damaged, has a password, or is packed in an unusual way");
  }
}

/** unzipSync believes the sizes that a zip lists, and would cut a larger file short in silence. */
function refuseFalseSizes(zip: Uint8Array, listed: readonly UnzipFileInfo[]): void {
  const room = new Map(listed.map(({ name, originalSize }) => [name, originalSize]));
  let overflowing: string | undefined;
  const stream = new Unzip((file) => {
    if (!room.has(file.name) || file.compression !== UnzipInflate.compression) return;
    file.ondata = (_error, data) => {
      const left = (room.get(file.name) ?? 0) - (data?.length ?? 0);
      room.set(file.name, left);
      if (left < 0) overflowing = file.name;
    };
    file.start();
  });
  stream.filenameDecoder = filenameDecoder;
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += PIECE) {
    stream.push(zip.subarray(start, start + PIECE));
    if (overflowing !== undefined)
      throw new Error(`the zip is too large: ${quote(overflowing)} unpacks to more than it says`);
  }
}

/** A Mac writes names in UTF-8 without saying so. */
function filenameDecoder(bytes: Uint8Array): string {
  const name = strFromU8(bytes);
  return name.includes("\ufffd") ? strFromU8(bytes, true) : name;
}

function tooLarge(): Error {
  return new Error(
    `the zip is too large. The limit is ${MOST_MEGABYTES} MB unpacked, and ${withCommas(MOST_FILES)} files`,
  );
}
