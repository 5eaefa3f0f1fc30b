// The game on the table in this tab: which one to open, and keeping it as it changes.
import { attempt } from "../../game/checked.js";
import { type Game, gameStatus, startGame } from "../../game/game.js";
import { seededRandom } from "../../game/random.js";
import { CLASSIC, type Rules } from "../../game/rules.js";
import { pickSecret } from "../../game/secret.js";
import { isStartOf } from "../../record/merge.js";
import { fullAddress, type Link, parseLink } from "../links.js";
import { type Entry, isUnplayed, type Progress } from "./entries.js";
import type { Store } from "./store.js";

export interface Playing extends Progress {
  readonly id: string;
  readonly game: Game;
}

export function isOver({ game, gaveUp }: Playing): boolean {
  return gaveUp || gameStatus(game) !== "playing";
}

export class CurrentGame {
  playing: Playing;
  /** What was wrong with the link that was last opened, or "". */
  linkProblem = "";
  /** Goes up with each new game on the table. */
  serial = 0;
  onChange: () => void = () => {};
  private readonly madeHere = new Set<string>();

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
    else if (this.link?.kind === "challenge") this.openLink("");
    else this.startNew(game.rules);
  }

  /** Starts the link's games again from the first. */
  restartLink(): void {
    if (this.link) this.switchTo(this.fresh(gameOf(this.link, 0), this.playing.link, 0));
  }

  /** Opens the first game of a link, even if later ones have been played. */
  openFirstOf(link: string): void {
    const first = this.store
      .entries()
      .findLast(([, { progress }]) => progress?.link === link && progress.round === 0);
    if (first) this.openLink(link, first[0]);
    else this.switchTo(this.fresh(gameOf(parseLink(link), 0), link, 0));
  }

  update(changes: Partial<Playing>): void {
    this.playing = { ...this.playing, ...changes };
    this.keep();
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
    const id = this.store.newId();
    this.madeHere.add(id);
    return { id, game, link, round, gaveUp: false, notes: {} };
  }

  private switchTo(next: Playing): void {
    const { id, link, notes } = this.playing;
    const stored = this.store.read(id);
    const isBlank = stored && isUnplayed(stored) && Object.keys(notes).length === 0;
    // A blank game that another tab made may hold a number that someone chose.
    if (isBlank && link === next.link && id !== next.id && this.madeHere.has(id))
      this.store.remove(id);
    this.playing = next;
    this.serial += 1;
    this.keep();
  }

  private keep(): void {
    this.writeBesideOtherTabs();
    const { id, link } = this.playing;
    try {
      // The history belongs to this tab alone, so a reload finds this tab's game.
      history.replaceState(id, "", fullAddress(link));
    } catch {
      // Some embedded browsers forbid it. A reload then opens the newest game.
    }
    this.onChange();
  }

  /** Another tab may have played on in the same game. No guess of either tab is written over. */
  private writeBesideOtherTabs(): void {
    const { id, game, notes } = this.playing;
    const stored = this.store.read(id);
    const isAhead = stored?.progress && !stored.progress.gaveUp && isStartOf(stored.games[0], game);
    if (!isAhead && stored?.progress && isStartOf(game, stored.games[0])) {
      this.store.write(id, { games: stored.games, progress: { ...stored.progress, notes } });
      return;
    }
    if (!isAhead && stored !== undefined)
      this.playing = { ...this.playing, id: this.store.newId() };
    this.store.write(this.playing.id, entryOf(this.playing));
  }
}

function entryOf({ game, link, round, gaveUp, notes }: Playing): Entry {
  return { games: [game], progress: { link, round, gaveUp, notes } };
}

function gameOf(link: Link, round: number): Game {
  if (link.kind === "challenge") return startGame(link.rules, link.secret);
  const random = seededRandom(link.seed);
  for (let earlier = 0; earlier < round; earlier++) pickSecret(link.rules, random);
  return startGame(link.rules, pickSecret(link.rules, random));
}
