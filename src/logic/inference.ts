// The one move behind every technique: a count that has no room left decides its other members.
import type { Rules } from "../game/types.js";
import type { Member } from "./constraints.js";
import { type Claim, isAt, not, placesOf } from "./facts.js";
import type { CountStep, Knowledge, Known } from "./proof.js";
import type { NamedCount } from "./techniques.js";

type Side = CountStep["side"];

/** Adds to `steps` what a count tells that is new, or its clash. */
export function addSteps(count: NamedCount, known: Knowledge, steps: CountStep[]): void {
  let lowest = 0;
  let highest = 0;
  let heaviest = 0;
  for (const member of count.members) {
    const { weight } = member;
    if (showsTrue(member, known)) {
      lowest += weight;
      highest += weight;
    } else if (!showsFalse(member, known)) {
      if (weight < 0) lowest += weight;
      else highest += weight;
      heaviest = Math.max(heaviest, Math.abs(weight));
    }
  }
  // Where every member is settled, only a clash is news.
  if (count.most - lowest < heaviest) addSide(count, "most", count.most - lowest, known, steps);
  if (highest - count.least < heaviest)
    addSide(count, "least", highest - count.least, known, steps);
}

/** `room` is how far the count is from its limit on this side. */
function addSide(
  count: NamedCount,
  side: Side,
  room: number,
  known: Knowledge,
  steps: CountStep[],
): void {
  /** A member takes up room by being true if this holds, and else by being false. */
  const takesRoomIfTrue = (member: Member): boolean => member.weight > 0 === (side === "most");
  const settled: Member[] = [];
  const premises: Known[] = [];
  const others: Member[] = [];
  let excess = -room - 1;
  for (const member of count.members) {
    const why = takesRoomIfTrue(member) ? showsTrue(member, known) : showsFalse(member, known);
    if (why === undefined) others.push(member);
    // A clash needs only enough members to break the limit.
    else if (excess >= Math.abs(member.weight)) excess -= Math.abs(member.weight);
    else {
      settled.push(member);
      premises.push(why);
    }
  }
  if (side === "most") {
    for (const member of settled)
      premises.push(...member.claims.slice(1).flatMap((claim) => known.get(claim) ?? []));
  }
  const add = (facts: readonly Claim[], about?: Member, extra?: Known): void => {
    if (room >= 0 && !facts.some((fact) => known.isOpen(fact))) return;
    const all = extra ? [...premises, extra] : premises;
    const isSupposed = all.some((premise) => premise.step.isSupposed);
    steps.push({ kind: "count", count, side, settled, about, premises: all, facts, isSupposed });
  };
  const decide = (member: Member): readonly Claim[] =>
    takesRoomIfTrue(member) ? [not(member.claims[0])] : member.claims;

  if (room < 0) add([]);
  else if (count.subject === "picos" && side === "most") {
    // A digit that is no Pico is out, or else stands where the guess has it.
    const elsewhere: Claim[] = [];
    for (const member of others) {
      const [present, moved] = member.claims;
      if (known.get(present)) add([not(moved)], member, known.get(present));
      else if (known.get(moved)) add([not(present)], member, known.get(moved));
      else if (!known.rules.repeats) elsewhere.push(...otherPlaces(known.rules, moved));
    }
    add(elsewhere);
  } else if (room === 0) {
    // That a digit which two added guesses share is out takes too long to tell in one line.
    const isHardToTell = count.subject === "right digits added up" && side === "least";
    add(others.filter((member) => !isHardToTell || member.weight > 0).flatMap(decide));
  } else if (count.subject === "right digits") {
    // A digit that the guess repeats can be too heavy for the room that is left.
    for (const member of others) if (member.weight > room) add(decide(member), member);
  }
}

function otherPlaces(rules: Rules, { digit, place }: Claim): Claim[] {
  return placesOf(rules).flatMap((other) => (other === place ? [] : not(isAt(digit, other))));
}

function showsTrue({ claims }: Member, known: Knowledge): Known | undefined {
  return claims.length === 1 || known.get(claims[1]) ? known.get(claims[0]) : undefined;
}

function showsFalse({ claims }: Member, known: Knowledge): Known | undefined {
  return known.get(not(claims[0])) ?? (claims.length === 1 ? undefined : known.get(not(claims[1])));
}
