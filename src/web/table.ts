// The game on the table in this tab: which one to open, and keeping it as it changes.
import { attempt } from "../game/checked.js";
import { type Game, gameStatus, startGame } from "../game/game.js";
import { seededRandom } from "../game/random.js";
import { CLASSIC, type Rules } from "../game/rules.js";
import { pickSecret } from "../game/secret.js";
import type { Entry, Progress } from "./entries.js";
import { fullAddress, type Link, parseLink } from "./links.js";
import type { Store } from "./store.js";

export interface Playing extends Progress {
  readonly id: string;
  readonly game: Game;
}

export function isOver({ game, gaveUp }: Playing): boolean {
  return gaveUp || gameStatus(game) !== "playing";
}

export class Table {
  playing: Playing;
  /** What was wrong with the link that was last opened, or "". */
  linkProblem = "";
  /** Goes up with each new game on the table. */
  serial = 0;
  onChange: () => void = () => {};

  constructor(readonly store: Store) {
    this.playing = this.findOrStart(location.hash.slice(1), history.state);
    this.keep();
  }

  get link(): Link | null {
    const parsed = attempt(() => parseLink(this.playing.link));
    return parsed.ok ? parsed.value : null;
  }

  /** Resumes the game of a link if there is one. The link "" is the player's own game. */
  openLink(link: string, wantedId: unknown = null): void {
    this.switchTo(this.findOrStart(link, wantedId));
  }

  startNew(rules: Rules, secret: string = pickSecret(rules, Math.random)): void {
    this.switchTo(this.fresh(startGame(rules, secret), "", 0));
  }

  playAgain(): void {
    const { link, round, game } = this.playing;
    if (this.link?.kind === "seed")
      this.switchTo(this.fresh(gameOf(this.link, round + 1), link, round + 1));
    else this.startNew(game.rules);
  }

  update(changes: Partial<Playing>): void {
    // If another tab has played on in the same game, both versions are kept.
    const id = this.store.hasChanged(this.playing.id, entryOf(this.playing))
      ? this.store.newId()
      : this.playing.id;
    this.playing = { ...this.playing, ...changes, id };
    this.keep();
  }

  /** Every game worth saving, the oldest first. */
  games(exceptId: string | null = null): Game[] {
    return this.store
      .entries()
      .flatMap(([id, entry]) => (isUnplayed(entry) || id === exceptId ? [] : entry.games));
  }

  private findOrStart(link: string, wantedId: unknown): Playing {
    const parsed = link === "" ? null : attempt(() => parseLink(link));
    if (parsed && !parsed.ok) {
      const own = this.findOrStart("", wantedId);
      this.linkProblem = `That link does not work. ${parsed.reason} Here is a game of your own.`;
      return own;
    }
    this.linkProblem = "";
    const stored = this.store
      .entries()
      .flatMap(([id, { games, progress }]) =>
        progress?.link === link ? [{ ...progress, id, game: games[0] }] : [],
      );
    const newest = stored.at(-1);
    const found =
      stored.find(({ id }) => id === wantedId) ??
      (newest && (parsed || !isOver(newest)) ? newest : undefined);
    if (found) return found;
    const rules = newest?.game.rules ?? CLASSIC;
    return this.fresh(
      parsed ? gameOf(parsed.value, 0) : startGame(rules, pickSecret(rules, Math.random)),
      link,
      0,
    );
  }

  private fresh(game: Game, link: string, round: number): Playing {
    return { id: this.store.newId(), game, link, round, gaveUp: false, notes: {} };
  }

  private switchTo(next: Playing): void {
    const { id, link, notes } = this.playing;
    const left = entryOf(this.playing);
    const isBlank = isUnplayed(left) && Object.keys(notes).length === 0;
    if (isBlank && link === next.link && !this.store.hasChanged(id, left)) this.store.remove(id);
    this.playing = next;
    this.serial += 1;
    this.keep();
  }

  private keep(): void {
    const { id, link } = this.playing;
    this.store.write(id, entryOf(this.playing));
    try {
      // The history belongs to this tab alone, so a reload finds this tab's game.
      history.replaceState(id, "", fullAddress(link));
    } catch {
      // Some embedded browsers forbid it. A reload then opens the newest game.
    }
    this.onChange();
  }
}

function entryOf({ game, link, round, gaveUp, notes }: Playing): Entry {
  return { games: [game], progress: { link, round, gaveUp, notes } };
}

function isUnplayed({ games, progress }: Entry): boolean {
  return progress !== undefined && !progress.gaveUp && games[0].turns.length === 0;
}

function gameOf(link: Link, round: number): Game {
  if (link.kind === "challenge") return startGame(link.rules, link.secret);
  const random = seededRandom(link.seed);
  for (let earlier = 0; earlier < round; earlier++) pickSecret(link.rules, random);
  return startGame(link.rules, pickSecret(link.rules, random));
}
