// The three ways into a class's games or its homework: a code to type, one to scan, and a link.
import type { JSX } from "preact";
import { type Coded, codeLink, printCode } from "../../../classroom/codes.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { rulesInWords } from "../../../game/describe.js";
import { fullAddress, goTo, isHosted } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { CopyButton } from "../../components/controls/forms.js";
import { GameText } from "../../components/text/game-text.js";
import { QrCode } from "./qr-code.js";

export function Handout({ coded }: { coded: Coded }): JSX.Element {
  const link = coded.kind ? printPuzzleLink(coded) : codeLink(coded);
  return (
    <div class="stack">
      <Invitation coded={coded} />
      <p class="quiet">
        <GameText rules={coded.rules} text={`Rules: ${rulesInWords(coded.rules)}.`} />
      </p>
      <CopyButton
        key={link}
        isShown
        label={`Copy the ${coded.kind ? "homework" : "class"} link`}
        text={fullAddress(link)}
      />
      <Button onClick={() => goTo(`projector/${codeLink(coded)}`)}>Show it on the projector</Button>
    </div>
  );
}

/** What the pupils see. */
export function Invitation({ coded }: { coded: Coded }): JSX.Element {
  const code = printCode(coded);
  return (
    <div
      class="invitation"
      style={{ "--letters": Math.max(...code.split(" ").map((part) => part.length)) }}
    >
      <div>
        {isHosted() && (
          <p>
            Go to <span translate={false}>{fullAddress("").replace(/^https:\/\//, "")}</span>
          </p>
        )}
        <p>Open Classroom and type all of this:</p>
        <b translate={false}>{code}</b>
      </div>
      <QrCode link={codeLink(coded)} />
    </div>
  );
}
