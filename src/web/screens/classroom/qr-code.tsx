import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { fullAddress, isHosted } from "../../address.js";

/** A longer link makes a code too fine to scan. */
const LONGEST = 600;

export function QrCode({ link }: { link: string }): JSX.Element | null {
  const address = fullAddress(link);
  if (!isHosted() || address.length > LONGEST) return null;
  const draw = (canvas: HTMLCanvasElement | null): void => {
    if (canvas) generate(address).toCanvas(canvas, { off: [255, 255, 255] });
  };
  return <canvas class="qr" role="img" aria-label="The link as a QR code" ref={draw} />;
}
