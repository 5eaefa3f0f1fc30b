import { printable } from "../game/text.js";

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "you do not have permission",
  EPERM: "you do not have permission",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the file has grown too large",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "it is a link that leads in a circle",
  ERR_INVALID_ARG_VALUE: "the name has a character that no file name can have",
};

/** The cause of a file error in plain words, to follow a colon. */
export function describeFileError(error: unknown, doing: "reading" | "writing"): string {
  const { code = "", message } = error as Error & { code?: string };
  if (code === "ENOENT")
    return doing === "reading" ? "there is no such file" : "its folder does not exist";
  return REASONS[code] ?? printable(message);
}
