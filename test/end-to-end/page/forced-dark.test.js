import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

/** The contrast between two points of a picture, each given as pixels from its top left corner. */
async function contrastIn([png, points]) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const [one, other] = points.map(([x, y]) => {
    const [red, green, blue] = [...context.getImageData(x, y, 1, 1).data].map(
      (part) => (part / 255) ** 2.2,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

describe.skipIf(!browserPath)("a browser's forced dark mode", () => {
  const open = withBrowser();

  test.each(["pico", "fermi"])("the shape of a %s stands out", async (kind) => {
    const tab = await open("#seed=2026-12-25");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await tab.guess("271");
    const word = tab.page.locator(`.board .word.${kind}`).first();
    // The shape is in the middle, above the word.
    const [inShape, beside] = await word.evaluate((box) => {
      const { fontSize, paddingTop } = getComputedStyle(box);
      const em = Number.parseFloat(fontSize);
      const y = Number.parseFloat(paddingTop) + 0.55 * em;
      return [
        [box.offsetWidth / 2, y],
        [0.5 * em, y],
      ];
    });
    const png = (await word.screenshot()).toString("base64");
    expect(await tab.page.evaluate(contrastIn, [png, [inShape, beside]])).toBeGreaterThan(4.5);
  });
});
