import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { seedOfClass } from "../../../classroom/joining.js";
import { challengeLink, parseLink, seedLink } from "../../../classroom/links.js";
import { rulesInWords } from "../../../game/describe.js";
import { sameRules } from "../../../game/rules.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Button, CopyButton, type FormResult, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { fullAddress, goTo, HOMEWORK_RESULTS_ADDRESS, isHosted } from "../../state/router.js";
import { useStoredValue, writeValue } from "../../state/store.js";
import { CHALLENGE_LINK, CLASS_LINK, PROJECTED_GAME, useHouseRules } from "../../state/values.js";
import { Handout, QrCode } from "./handout.js";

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
        <MakeClass />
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
            <Button onClick={() => goTo(HOMEWORK_RESULTS_ADDRESS)}>Collect homework</Button>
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

function MakeClass(): JSX.Element {
  const rules = useHouseRules();
  const [link, setLink] = useStoredValue(CLASS_LINK);
  const classLink = link === null ? null : parseLink(link);
  const make = (text: string): FormResult => {
    const seed = seedOfClass(text);
    if (!seed.ok) return seed.reason;
    setLink(seedLink(rules, seed.value));
    announce("The class is ready.");
    return undefined;
  };
  return (
    <section class="card stack">
      <h3>The same numbers for all</h3>
      <p>Everyone who joins gets the same secrets and clue words, game after game.</p>
      <TextForm kind="text" label="Name your class" action="Make a class link" onSubmit={make} />
      {classLink?.kind === "seed" && (
        <>
          {!sameRules(classLink.rules, rules) && (
            <p class="message">
              This class still has its old rules. To use your new ones, make it again.
            </p>
          )}
          <Handout activity={{ rules: classLink.rules, seed: classLink.seed }} />
        </>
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
