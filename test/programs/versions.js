// Each program here is right as it stands, and makes one mistake when its MISTAKE is changed.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILES = {
  python: "game.py",
  java: "Game.java",
  c: "game.c",
  cpp: "game.cpp",
  csharp: "Game.cs",
  javascript: "game.mjs",
};

/** `fails` is the one check that must fail. Those in `unsure` rest on it, and all others pass. */
export const VERSIONS = [
  ...Object.keys(FILES).map((language) => ({ language, mistake: "none" })),
  { language: "python", mistake: "repeats-a-digit", fails: "secret" },
  { language: "csharp", mistake: "takes-1000", fails: "bad-input" },
  { language: "c", mistake: "no-seed", fails: "random" },
  { language: "cpp", mistake: "bagel-per-digit", fails: "scoring" },
  { language: "python", mistake: "crashes-on-letters", fails: "bad-input" },
  { language: "c", mistake: "no-way-out", fails: "quit" },
  { language: "cpp", mistake: "one-game", fails: "play-again", unsure: ["appends"] },
  { language: "javascript", mistake: "names-the-file", fails: "asks-file" },
  { language: "java", mistake: "saves-no-guesses", fails: "record" },
  { language: "python", mistake: "overwrites", fails: "appends" },
];

/** Makes the folder, writes one version of a program in it, and gives the file's path. */
export function writeVersion(folder, { language, mistake }) {
  const source = readFileSync(new URL(FILES[language], import.meta.url), "utf8");
  if (!source.includes(`"${mistake}"`)) throw new Error(`${FILES[language]} has no ${mistake}.`);
  const path = join(folder, FILES[language]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, source.replace('MISTAKE = "none"', `MISTAKE = "${mistake}"`));
  return path;
}
