// Takes the README's picture of the page. Build first, then: node scripts/picture.mjs
import { launchBrowser, PAGE_URL } from "./browser.mjs";

const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1180, height: 740 },
  reducedMotion: "reduce",
});
const press = (name) => page.getByRole("button", { name, exact: true }).click();
await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
await page.goto(PAGE_URL);
await page.keyboard.type("389\n145\n721\n");
for (const digit of "389") await press(`${digit}: not marked`);
for (const name of ["7, hundreds place: not marked", "Hint"]) await press(name);
await page.locator(".hint").waitFor();
await page.keyboard.type("17");
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/page.png" });
await browser.close();
