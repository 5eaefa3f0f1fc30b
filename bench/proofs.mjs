// The long searches, beside mmstrat if MMSTRAT names its binary.
import { resolve } from "node:path";
import { insist, pfb, report, timed } from "./measure.mjs";

const PROOFS = [
  { flags: "--digits 4 --range 1-9 --distinct-guesses", peer: "p4c9n", total: 14914, most: 1 },
  { flags: "--rules mastermind --range 1-7", peer: "p4c7r", total: 11228, most: 1 },
  { flags: "--rules bulls-and-cows", peer: "bc", total: 26274, most: 0.25 },
];
const { MMSTRAT } = process.env;

console.log(
  MMSTRAT
    ? "Proofs, as a share of mmstrat's time"
    : "Proofs. MMSTRAT is not set, so there is no peer to compare with.",
);
for (const { flags, peer, total, most } of PROOFS) {
  const ours = pfb(`strategy --json ${flags}`);
  insist(JSON.parse(ours.stdout).total, total, `The total for ${flags}`);
  if (MMSTRAT) {
    const theirs = timed(MMSTRAT.includes("/") ? resolve(MMSTRAT) : MMSTRAT, [
      "-S",
      "-q",
      "-r",
      peer,
      "-s",
      "optimal",
    ]);
    insist(Number.parseInt(theirs.stdout, 10), total, "The peer's total");
    report(
      `${total}: time`,
      ours.ms / theirs.ms,
      most,
      `${(ours.ms / 1000).toFixed(1)} s, mmstrat ${(theirs.ms / 1000).toFixed(1)} s`,
    );
  } else {
    report(`${total}: seconds`, ours.ms / 1000, null);
  }
  report(`${total}: MB`, ours.mb, 512);
}
