import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyWord } from "../../../classroom/joining.js";
import { challengeLink, parseLink, seedLink } from "../../../classroom/links.js";
import { rulesInWords } from "../../../game/describe.js";
import { sameRules } from "../../../game/rules.js";
import { fullAddress, goTo, isHosted } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { Dialog } from "../../components/controls/dialog.js";
import { CopyButton, type FormResult, OneLineForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { useChosenRules } from "../../storage/chosen-rules.js";
import { remember, useRemembered } from "../../storage/remembered.js";
import { MARKING_ADDRESS } from "../homework/tables.js";
import { HiddenNumber } from "../projector/hidden-number.js";
import { Handout } from "./handout.js";
import { CHALLENGE_LINK, classLinkMemory, PROJECTED } from "./memory.js";
import { QrCode } from "./qr-code.js";

const LONGEST_WORD = 40;

export function TeacherTools(): JSX.Element {
  const rules = useChosenRules();
  const project = (): void => {
    remember(PROJECTED, null);
    goTo("projector");
  };
  return (
    <>
      <h2>For the teacher</h2>
      <p class="task">
        <GameText
          rules={rules}
          text={`Rules: ${rulesInWords(rules)}. To change the rules or the clue words, press Rules under Play.`}
        />
      </p>
      <div class="cards">
        <MakeClass />
        <div class="stack">
          <section class="card stack">
            <h3>Play together</h3>
            <p>The projector view is large enough for the back of the room.</p>
            <Button onClick={project}>Open projector view</Button>
          </section>
          <section class="card stack">
            <h3>Homework</h3>
            <p>Make a worksheet and set it. Each pupil hands in one line of text.</p>
            <Button onClick={() => goTo("puzzles/worksheet")}>Choose puzzles to set</Button>
            <Button onClick={() => goTo(MARKING_ADDRESS)}>Read what was handed in</Button>
          </section>
        </div>
        <MakeChallenge />
      </div>
      {!isHosted() && (
        <p class="quiet">
          This page is open from a disk, so its links work on this computer only. A word or a code
          works on any copy of the page.
        </p>
      )}
    </>
  );
}

function MakeClass(): JSX.Element {
  const rules = useChosenRules();
  const [link, setLink] = useRemembered(classLinkMemory());
  const made = link === null ? null : parseLink(link);
  const make = (text: string): FormResult => {
    const seed = tidyWord(text);
    if (seed === "") return "Type a name first.";
    if (seed.length > LONGEST_WORD) return `That is too long. Use up to ${LONGEST_WORD} letters.`;
    setLink(seedLink(rules, seed));
    announce("The class is ready.");
    return undefined;
  };
  return (
    <section class="card stack">
      <h3>The same numbers for all</h3>
      <p>Everyone who joins gets the same secrets and clue words, game after game.</p>
      <OneLineForm kind="text" label="Name your class" action="Make a class link" onAnswer={make} />
      {made?.kind === "seed" && (
        <>
          {!sameRules(made.rules, rules) && (
            <p class="message">
              This class still has its old rules. To use your new ones, make it again.
            </p>
          )}
          <Handout coded={{ rules: made.rules, seed: made.seed }} />
        </>
      )}
    </section>
  );
}

function MakeChallenge(): JSX.Element {
  const rules = useChosenRules();
  const [link, setLink] = useRemembered(CHALLENGE_LINK);
  const [isHiding, setHiding] = useState(false);
  const make = (secret: string): void => {
    setLink(challengeLink(rules, secret, Math.random));
    setHiding(false);
    announce("The link is ready.");
  };
  return (
    <section class="card stack">
      <h3>Set a challenge</h3>
      <p>This link carries your number in disguise, and the rules.</p>
      <Button onClick={() => setHiding(true)}>Make a challenge link</Button>
      {isHiding && (
        <Dialog title="Set a challenge" onClose={() => setHiding(false)}>
          <HiddenNumber rules={rules} label="Number for the link" action="Hide" onSecret={make} />
        </Dialog>
      )}
      {link !== null && (
        <>
          <p class="quiet">Rules: {rulesInWords(parseLink(link).rules)}.</p>
          <QrCode link={link} />
          <CopyButton key={link} isShown label="Copy the challenge link" text={fullAddress(link)} />
        </>
      )}
    </section>
  );
}
