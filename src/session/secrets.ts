// Where the secrets of a session come from. Rounds count from 0.
import { type Random, randomBelow, seededRandom } from "../game/random.js";
import { countSecrets, pickSecret, secretAtIndex } from "../game/secret.js";
import type { Rules } from "../game/types.js";

/** `last` is the secret of the previous game. */
export type SecretSource = (round: number, last?: string) => string;

/** Never the last secret again, unless there is no other. All the others are equally likely. */
export function randomSecrets(rules: Rules, random: Random): SecretSource {
  const count = countSecrets(rules);
  return (_round, last) => {
    const ticket = randomBelow(random, count);
    const secret = secretAtIndex(rules, ticket);
    if (secret !== last) return secret;
    return secretAtIndex(rules, (ticket + 1 + randomBelow(random, count - 1)) % count);
  };
}

/** Each round of a seed has the same secret, in the terminal and on the page. */
export function seededSecrets(rules: Rules, seed: string): SecretSource {
  const random = seededRandom(seed);
  const drawn: string[] = [];
  return (round) => {
    while (drawn.length <= round) drawn.push(pickSecret(rules, random));
    return drawn[round];
  };
}
