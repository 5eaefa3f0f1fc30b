import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sortedByName } from "../../../classroom/class-list.js";
import { challengeLink, parseLink } from "../../../classroom/links.js";
import { newClass, withClass } from "../../../classroom/markbook.js";
import { isSameName, validateName } from "../../../classroom/names.js";
import { rulesInWords } from "../../../game/describe.js";
import { plural } from "../../../game/text.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Button, CopyButton, type FormResult, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { Name } from "../../components/text/names.js";
import { CHALLENGE_LINK, PROJECTED_GAME } from "../../state/classroom-values.js";
import { fullAddress, goTo, isHosted, teacherAddress } from "../../state/router.js";
import { useStoredValue, writeValue } from "../../state/store.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";
import { useHouseRules } from "../../state/values.js";
import { QrCode } from "./handout.js";

export function TeacherTools(): JSX.Element {
  const rules = useHouseRules();
  const openProjector = (): void => {
    writeValue(PROJECTED_GAME, null);
    goTo("projector");
  };
  return (
    <>
      <h2>For the teacher</h2>
      <GameParagraph
        class="task"
        rules={rules}
        text={`Rules: ${rulesInWords(rules)}. To change the rules or the clue words, choose Settings in the menu.`}
      />
      <div class="cards">
        <Classes />
        <div class="stack">
          <section class="card stack">
            <h3>Play together</h3>
            <p>The projector view is large enough for the back of the room.</p>
            <Button onClick={openProjector}>Open projector view</Button>
          </section>
          <section class="card stack">
            <h3>Homework</h3>
            <p>Make a worksheet and set it. Each pupil hands in one line of text.</p>
            <Button onClick={() => goTo("puzzles/worksheet")}>Choose puzzles to set</Button>
            <Button onClick={() => goTo(teacherAddress("homework"))}>Collect homework</Button>
          </section>
        </div>
        <MakeChallenge />
      </div>
      {!isHosted() && (
        <p class="muted">
          This page is open from a disk, so its links work on this computer only. A code works on
          any copy of the page.
        </p>
      )}
    </>
  );
}

function Classes(): JSX.Element {
  const rules = useHouseRules();
  const book = markbook.value;
  const make = (text: string): FormResult => {
    const name = validateName(text);
    if (!name.ok) return name.reason;
    const fresh = newClass(name.value, rules, Math.random);
    // Making a class again gives it new secrets, and keeps its pupils and their homework.
    const old = book.classes.find((each) => isSameName(each.name, name.value));
    const made = old ? { ...old, link: fresh.link } : fresh;
    saveMarkbook(withClass(book, made));
    goTo(teacherAddress("class", made.id));
    announce(old ? "The class has a new code." : "The class is ready.");
    return undefined;
  };
  return (
    <section class="card stack">
      <h3>Your classes</h3>
      <p>A class has its pupils, their homework, and a code that gives them all the same games.</p>
      {sortedByName(book.classes).map(({ id, name, pupils }) => (
        <Button key={id} class="secondary" onClick={() => goTo(teacherAddress("class", id))}>
          <Name>{name}</Name> · {plural(pupils.length, "pupil")}
        </Button>
      ))}
      <TextForm kind="text" label="Name your class" action="Make the class" onSubmit={make} />
      {book.classes.length > 0 && (
        <Button onClick={() => goTo("games")}>Back up your classes</Button>
      )}
    </section>
  );
}

function MakeChallenge(): JSX.Element {
  const rules = useHouseRules();
  const [link, setLink] = useStoredValue(CHALLENGE_LINK);
  const [isHiding, setHiding] = useState(false);
  const make = (secret: string): void => {
    setLink(challengeLink(rules, secret, Math.random));
    setHiding(false);
    announce("The link is ready.");
  };
  return (
    <section class="card stack">
      <h3>Set a challenge</h3>
      <p>Choose a secret number. Whoever opens the link tries to find it.</p>
      <Button onClick={() => setHiding(true)}>Make a challenge link</Button>
      {isHiding && (
        <Dialog title="Set a challenge" onClose={() => setHiding(false)}>
          <SecretInput rules={rules} label="Number for the link" action="Hide" onSecret={make} />
        </Dialog>
      )}
      {link !== null && (
        <>
          <p class="muted">Rules: {rulesInWords(parseLink(link).rules)}.</p>
          <QrCode link={link} />
          <CopyButton
            key={link}
            showsText
            label="Copy the challenge link"
            text={fullAddress(link)}
          />
        </>
      )}
    </section>
  );
}
