// Takes the manual's picture of the grader's report, on the test programs.
// Build first, then: node scripts/report-picture.mjs
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSIONS, writeVersion } from "../test/programs/versions.js";
import { launchBrowser } from "./browser.mjs";

const folder = mkdtempSync(join(tmpdir(), "pfb-picture-"));
const [submissions, marks] = ["class", "marks"].map((name) => join(folder, name));
for (const [index, version] of VERSIONS.filter((_, place) => place % 3 === 0).entries())
  writeVersion(join(submissions, `student-${index + 1}`), version);
writeFileSync(join(submissions, "student-7"), "https://example.com/my-game");
spawnSync(process.execPath, ["dist/pfb.cjs", "examine", "--class", submissions, "--out", marks]);

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
await page.goto(pathToFileURL(join(marks, "report.html")).href);
await page.screenshot({ path: "docs/examine-report.png" });
await browser.close();
rmSync(folder, { recursive: true });
