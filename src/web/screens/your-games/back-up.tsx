// Back up and Restore, with advice on how safe the stored data is.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../../game/text.js";
import { Button, download } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { printBackup, restoreBackup } from "../../state/backup.js";
import { finishedGames, markDownloaded, today, unfinishedGames } from "../../state/games.js";
import { isHosted } from "../../state/router.js";
import { store } from "../../state/store.js";
import { markbook } from "../../state/teacher.js";
import { FilePicker, type Report, ReportMessage } from "./file-picker.js";

/** A browser stores about 5 MB, which takes more room in a file. */
const MAX_MEGABYTES = 20;
const ON_A_DISK =
  "Your games are only in this browser, and this page is a file on a disk. In Chrome and Edge, other such files can read and change your games. Firefox cannot find them if the page is moved.";
const IN_A_TAB =
  "Your games are only in this browser. Safari may delete them after seven days without a visit, but not if the page is added to the Home Screen. If you add it, back up here first, and restore there.";
const INSTALLED =
  "Your games are only on this device. On an iPad or iPhone, this app and Safari each have games of their own.";

export function BackUp(): JSX.Element {
  const [report, setReport] = useState<Report | null>(null);
  const hasWork = finishedGames.value.length + markbook.value.classes.length > 0;
  // A browser may clear out sites that have not asked it not to. Firefox passes the question on to
  // the player, so it is asked here, where it makes sense, and never in a game.
  useEffect(() => {
    if (hasWork) navigator.storage?.persist?.().catch(() => false);
  }, [hasWork]);
  const onTheWeb = matchMedia("(display-mode: standalone)").matches ? INSTALLED : IN_A_TAB;
  const backUp = (): void => {
    const name = `pico-fermi-bagel-${today.value}.json`;
    download(name, printBackup());
    markDownloaded(() => true);
    setReport({ lines: [`Downloading ${name}.`], isSuccess: true });
    announce(`Downloading ${name}.`);
  };
  return (
    <section class="card stack" aria-label="Backup">
      <h2>Keep your games safe</h2>
      <p class="muted">
        {isHosted() ? onTheWeb : ON_A_DISK} A backup has everything: your games, streak, settings
        and classes. Restoring it only adds to what is here.
      </p>
      <div class="row">
        <Button class="primary" onClick={backUp}>
          Back up
        </Button>
        <FilePicker label="Restore" read={restore} onReport={setReport} />
      </div>
      {report && <ReportMessage {...report} />}
    </section>
  );
}

async function restore(file: File): Promise<Report> {
  if (file.size > MAX_MEGABYTES * 1e6)
    return { lines: [`That file is too large to be a backup. The limit is ${MAX_MEGABYTES} MB.`] };
  const text = await file.text();
  const countGames = (): number => finishedGames.value.length + unfinishedGames.value.length;
  const before = countGames();
  const restored = restoreBackup(text);
  if (!restored.ok) return { lines: [restored.reason] };
  const { isChanged, damaged } = restored.value;
  const { classes, tables } = markbook.value;
  const isSaved = store.unsaved.value.length === 0;
  const lines = [
    isChanged
      ? `Restored. You have ${plural(countGames() - before, "more game")}.`
      : "You already have everything in that backup.",
    isChanged &&
      tables.length + classes.length > 0 &&
      `This device now has ${plural(classes.length, "class")} and ${plural(tables.length, "homework table")}.`,
    damaged > 0 && `${plural(damaged, "part")} of it could not be read, and will be kept aside.`,
    !isSaved && "This browser's storage is off or full, so keep your file.",
  ];
  return { lines: lines.filter((line) => line !== false), isSuccess: isSaved && damaged === 0 };
}
