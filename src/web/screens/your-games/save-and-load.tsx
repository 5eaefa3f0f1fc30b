// Saving games to a record file, loading one, and removing a loaded file again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, shorten } from "../../../game/text.js";
import { printRecord } from "../../../record/print.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { Button, download, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { isBackup } from "../../state/backup.js";
import {
  finishedGames,
  type LoadedFile,
  loadedFiles,
  markDownloaded,
  removeFile,
  unfinishedGames,
} from "../../state/games.js";
import { importFile } from "../../state/import-file.js";
import { entriesUnder, SET_ASIDE_PREFIX, store } from "../../state/store.js";
import { statusOf } from "../../state/stored-game.js";
import { FilePicker, type Report, ReportMessage } from "./file-picker.js";

/** Browsers give a site about 5 MB, and a game takes a little more room there than in a file. */
const MAX_MEGABYTES = 4;

export function SaveAndLoad(): JSX.Element {
  const [saved, setSaved] = useState<Report | null>(null);
  const [loaded, setLoaded] = useState<Report | null>(null);
  const setAside = entriesUnder(SET_ASIDE_PREFIX).map(([, text]) => text);

  const save = (name: string): undefined => {
    const report = saveFile(name.trim() || "games.txt");
    setSaved(report);
    announce(...report.lines);
  };
  const remove = (file: LoadedFile): void => {
    removeFile(file);
    setLoaded(null);
    announce(`Removed ${describeFile(file)}.`);
  };
  return (
    <section class="card stack" aria-label="Save and load">
      <h2>Save and load</h2>
      <p class="muted">
        A text file of your finished games, for reading or for the terminal game. It has no dates.
      </p>
      <TextForm kind="text" label="File name" action="Save" initial="games.txt" onSubmit={save} />
      {saved && <ReportMessage {...saved} />}
      <FilePicker label="Load a file of games" read={loadFile} onReport={setLoaded} />
      {loaded && <ReportMessage {...loaded} />}
      {loadedFiles.value.map((file) => (
        <div class="loaded-file" key={file.id}>
          <span id={`file-${file.id}`}>{describeFile(file)}</span>
          <ConfirmButton
            aria-describedby={`file-${file.id}`}
            question={`Remove ${describeFile(file)}? The file itself stays as it is.`}
            yes="Yes, remove"
            no="No, keep"
            onYes={() => remove(file)}
          >
            Remove
          </ConfirmButton>
        </div>
      ))}
      {setAside.length > 0 && (
        <Button onClick={() => download("set-aside.txt", setAside.join("\n"))}>
          Download the data that was set aside
        </Button>
      )}
    </section>
  );
}

function saveFile(name: string): Report {
  const games = finishedGames.value.map((stored) => stored.game);
  if (games.length === 0) return { lines: ["There are no finished games to save yet."] };
  download(name, printRecord(games));
  markDownloaded((stored) => statusOf(stored) !== "open");
  const lines = [`Downloading ${plural(games.length, "game")} as ${shorten(name)}.`];
  const open = unfinishedGames.value.length;
  if (open > 0) lines.push(`That leaves out ${plural(open, "unfinished game")}.`);
  return { lines, isSuccess: true };
}

async function loadFile(file: File): Promise<Report> {
  if (file.size > MAX_MEGABYTES * 1e6)
    return { lines: [`That file is too large. The limit is ${MAX_MEGABYTES} MB.`] };
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isBackup(new TextDecoder().decode(bytes.subarray(0, 200))))
    return { lines: ['That file is a backup. Choose it under "Restore".'] };
  const { added, hasLongerGame, duplicates, faults, warnings } = importFile(bytes, file.name);
  const isSaved = store.unsaved.value.length === 0;
  const games = `${plural(added, "game")} from ${shorten(file.name)}`;
  const lines = [`${isSaved ? "Added" : "Read"} ${games}.`];
  if (hasLongerGame) lines.push("One of its games now has more guesses than before.");
  if (duplicates > 0) lines.push(`You already had ${plural(duplicates, "game")}.`);
  if (!isSaved)
    lines.push(
      "This browser's storage is off or full. What was not saved will be gone when you close the page, so keep your file.",
    );
  if (faults.length > 0)
    lines.push(
      `The file has ${plural(faults.length, "mistake")}. A game with a mistake is left out.`,
    );
  return {
    lines,
    isSuccess: isSaved && faults.length === 0,
    faults: [...faults, ...warnings]
      .map(({ line, message }) => `Line ${line}: ${message}`)
      .join("\n"),
  };
}

function describeFile({ name, games }: LoadedFile): string {
  return `${plural(games.length, "game")} from ${shorten(name) || "a file"}`;
}
