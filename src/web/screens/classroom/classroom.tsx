// The Classroom screen: a box for pupils to join, and the teacher's tools below it.

import type { JSX } from "preact";
import { joinDestination } from "../../../classroom/joining.js";
import { DAMAGED_LINK, parseLink } from "../../../classroom/links.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { plural } from "../../../game/text.js";
import { Button, type FormResult, TextForm } from "../../components/controls/forms.js";
import { formatDate } from "../../components/text/game-text.js";
import { NameList } from "../../components/text/names.js";
import { openAddress } from "../../state/open-game.js";
import { adoptClueWords, begunWork } from "../../state/pupil.js";
import { address, goTo, isCodeLink } from "../../state/router.js";
import { MarkbookScreen } from "../markbook/markbook.js";
import { TeacherTools } from "./teacher-tools.js";

/** The rest of the begun homework is folded away. */
const RECENT_HOMEWORK = 4;

export function Classroom(): JSX.Element {
  if (address.value.startsWith("classroom/")) return <MarkbookScreen />;
  return (
    <div class="stack">
      <JoinForm />
      <TeacherTools />
    </div>
  );
}

function JoinForm(): JSX.Element {
  const join = (text: string): FormResult => {
    const destination = joinDestination(text);
    if (!destination.ok) return destination.reason;
    const { address: place, isClassCode } = destination.value;
    if (isClassCode) {
      adoptClueWords(parseLink(place).rules);
      // On a shared computer, whoever types the code may be the next pupil.
      openAddress(place, true);
    }
    goTo(place);
    return undefined;
  };
  return (
    <section class="card stack join">
      <h2>Join your class</h2>
      {isCodeLink(address.value) && (
        <p class="message" role="alert">
          That link does not work. {DAMAGED_LINK} Type the code here, or ask for the link again.
        </p>
      )}
      <TextForm kind="code" label="Your teacher's code" action="Join" onSubmit={join} />
      {begunWork.value.length > 0 && <BegunHomework />}
    </section>
  );
}

function BegunHomework(): JSX.Element {
  const all = begunWork.value;
  const buttons = all
    .filter(({ code }, index) => all.findIndex((other) => other.code === code) === index)
    .map(({ code, sheet, work }) => {
      const names = all.flatMap((other) => (other.code === code && other.work.name) || []);
      return (
        <Button key={code} onClick={() => goTo(printPuzzleLink(sheet))}>
          {plural(sheet.count, `${sheet.kind} puzzle`)} <span translate={false}>{code}</span>{" "}
          <small>{formatDate(new Date(work.startedAt))}</small>{" "}
          {names.length > 0 && (
            <small>
              <NameList names={names} />
            </small>
          )}
        </Button>
      );
    });
  return (
    <>
      <h3>Back to your homework</h3>
      <div class="presets">{buttons.slice(0, RECENT_HOMEWORK)}</div>
      {buttons.length > RECENT_HOMEWORK && (
        <details>
          <summary>Older homework</summary>
          <div class="presets">{buttons.slice(RECENT_HOMEWORK)}</div>
        </details>
      )}
    </>
  );
}
