// Times the long exact searches on one thread and on two, and the C++ solver mmstrat on the same
// games if MMSTRAT names its binary. Two threads must reach `speedup`, and may take `share` of
// mmstrat's time.
import { resolve } from "node:path";
import { assertEqual, pfb, report, timed } from "./measure.mjs";

const PROOFS = [
  { flags: "--digits 4 --range 1-9 --distinct-guesses", total: 14914, peer: "p4c9n", share: 1 },
  { flags: "--rules mastermind --range 1-7", total: 11228, peer: "p4c7r", share: 1 },
  { flags: "--rules mastermind --range 1-8", total: 20471, speedup: 1.5 },
  { flags: "--rules bulls-and-cows", total: 26274, speedup: 1.5, peer: "bc", share: 0.1 },
];
const { MMSTRAT } = process.env;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const times = ({ ms, cpuMs }) => `${seconds(ms)} (CPU ${seconds(cpuMs)})`;

function runPeer(game, total, ...flags) {
  const program = MMSTRAT.includes("/") ? resolve(MMSTRAT) : MMSTRAT;
  const { ms, stdout } = timed(program, ["-S", "-q", "-r", game, "-s", "optimal", ...flags]);
  assertEqual(Number.parseInt(stdout, 10), total, "The peer's total");
  return ms;
}

console.log(
  MMSTRAT ? "Proofs" : "Proofs. MMSTRAT is not set, so there is no peer to compare with.",
);
for (const { flags, total, speedup, peer, share } of PROOFS) {
  const [one, two] = [1, 2].map((threads) => pfb(`strategy --json --threads ${threads} ${flags}`));
  assertEqual(JSON.parse(one.stdout).total, total, `The total for ${flags}`);
  assertEqual(two.stdout === one.stdout, true, "Whether both outputs are equal");
  const limit = speedup ? Number((1 / speedup).toFixed(3)) : null;
  report(
    `${total}: time on two threads over one`,
    two.ms / one.ms,
    limit,
    `${times(two)}, ${times(one)}`,
  );
  report(`${total}: MB on two threads`, two.mb, 1000);
  if (!MMSTRAT || !peer) continue;
  const theirs = [runPeer(peer, total), runPeer(peer, total, "-mt", "2")];
  report(
    `${total}: share of mmstrat's better time`,
    two.ms / Math.min(...theirs),
    share,
    theirs.map(seconds).join(", "),
  );
}
