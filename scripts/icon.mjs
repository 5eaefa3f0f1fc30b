// Draws the page's logo as a PNG. Its dimensions are those of Logo in src/web/app.tsx.
import { crc32, deflateSync } from "node:zlib";

const PAPER = [0xfb, 0xf3, 0xe4];
const CRUST = [0xd9, 0x86, 0x2e];
const SESAME = [0xff, 0xf3, 0xd9];
/** Each seed is a short line: x and y of its start, then how far it goes across and down. */
const SEEDS = [
  [12, 9, 2, -1],
  [22, 6, 2, 1],
  [30, 11, 1, 2],
  [34, 21, 0, 2],
  [29, 30, -2, 1],
  [19, 34, -2, 0],
  [10, 29, -1, -2],
  [6, 19, 1, -2],
];
/** The logo is 40 wide. A device may crop all but a circle of 80% of an icon's width. */
const WIDTH = 54;

/** `note` goes into the file as a comment. */
export function drawIcon(size, note) {
  const pixel = WIDTH / size;
  const place = (index) => 20 + (index + 0.5 - size / 2) * pixel;
  const bytes = [];
  for (let row = 0; row < size; row++) {
    bytes.push(0); // Each row starts by naming its filter: none.
    for (let column = 0; column < size; column++)
      bytes.push(...colourAt(place(column), place(row), pixel));
  }
  const EIGHT_BIT_RGB = Buffer.from([8, 2, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", uint32(size), uint32(size), EIGHT_BIT_RGB),
    chunk("tEXt", Buffer.from(`Comment\0${note}`)),
    chunk("IDAT", deflateSync(Buffer.from(bytes))),
    chunk("IEND"),
  ]);
}

function colourAt(x, y, pixel) {
  // A pixel on the edge of a shape gets some of each colour.
  const blend = (under, over, depth) => {
    const fraction = clamp(0.5 + depth / pixel);
    return under.map((value, index) => Math.round(value + (over[index] - value) * fraction));
  };
  const fromRing = Math.abs(Math.hypot(x - 20, y - 20) - 13);
  const fromSeed = Math.min(...SEEDS.map((seed) => distanceFromLine(x, y, seed)));
  return blend(blend(PAPER, CRUST, 6.5 - fromRing), SESAME, 0.9 - fromSeed);
}

function distanceFromLine(x, y, [left, top, across, down]) {
  const along = clamp(((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2));
  return Math.hypot(x - left - along * across, y - top - along * down);
}

const clamp = (fraction) => Math.min(1, Math.max(0, fraction));

function chunk(name, ...parts) {
  const body = Buffer.concat([Buffer.from(name), ...parts]);
  return Buffer.concat([uint32(body.length - name.length), body, uint32(crc32(body))]);
}

function uint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}
