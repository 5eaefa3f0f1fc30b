// The three ways into a class's games or its homework: a code to type, one to scan, and a link.

import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { type Activity, codeLink, printCode } from "../../../classroom/codes.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { rulesInWords } from "../../../game/describe.js";
import { Button, CopyButton } from "../../components/controls/forms.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { fullAddress, goTo, isHosted } from "../../state/router.js";

export function Handout({ activity }: { activity: Activity }): JSX.Element {
  const link = activity.kind ? printPuzzleLink(activity) : codeLink(activity);
  return (
    <div class="stack">
      <JoinCode activity={activity} />
      <GameParagraph
        class="muted"
        rules={activity.rules}
        text={`Rules: ${rulesInWords(activity.rules)}.`}
      />
      <CopyButton
        key={link}
        showsText
        label={`Copy the ${activity.kind ? "homework" : "class"} link`}
        text={fullAddress(link)}
      />
      <Button onClick={() => goTo(`projector/${codeLink(activity)}`)}>
        Show it on the projector
      </Button>
    </div>
  );
}

/** What the pupils see. */
export function JoinCode({ activity }: { activity: Activity }): JSX.Element {
  // A line may end after a hyphen or a space, so that a long code can still be large.
  const parts = printCode(activity).match(/[^ -]*[ -]|[^ -]+/g) ?? [];
  return (
    <div
      class="join-code"
      style={{
        "--letters": Math.max(...parts.map((part) => part.length)),
        "--parts": parts.length,
      }}
    >
      <div>
        {isHosted() && (
          <p>
            Go to <span translate={false}>{fullAddress("").replace(/^https:\/\//, "")}</span>
          </p>
        )}
        <p>Open Classroom and type all of this:</p>
        <b translate={false}>{parts.flatMap((part, index) => [part, <wbr key={index} />])}</b>
      </div>
      <QrCode link={codeLink(activity)} />
    </div>
  );
}

/** A longer link makes a code too fine to scan. */
const MAX_QR_LENGTH = 600;

export function QrCode({ link }: { link: string }): JSX.Element | null {
  const address = fullAddress(link);
  if (!isHosted() || address.length > MAX_QR_LENGTH) return null;
  const draw = (canvas: HTMLCanvasElement | null): void => {
    if (canvas) generate(address).toCanvas(canvas, { off: [255, 255, 255] });
  };
  return <canvas class="qr" role="img" aria-label="The link as a QR code" ref={draw} />;
}
