// The game in this tab: which one to open, and keeping it as it changes.
import { attempt } from "../../game/checked.js";
import { CLASSIC, type Rules } from "../../game/rules.js";
import { pickSecret } from "../../game/secret.js";
import { isStartOf } from "../../record/merge.js";
import { isOver, nextRound, type Sitting, startSitting } from "../../sitting/playing.js";
import { randomSecrets, seededSecrets } from "../../sitting/secrets.js";
import { fullAddress, type Link, parseLink } from "../links.js";
import { type Entry, isUnplayed, type Progress } from "./entries.js";
import type { Store } from "./store.js";

export interface Playing extends Sitting, Progress {
  readonly id: string;
}

export class CurrentGame {
  playing: Playing;
  /** What was wrong with the link that was last opened, or "". */
  linkProblem = "";
  /** Goes up with each new game. */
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
    this.switchTo(this.fresh(startSitting(rules, secret), ""));
  }

  playAgain(): void {
    const { link, playing } = this;
    const { rules } = playing.game;
    if (link?.kind === "challenge") this.openLink("");
    else if (link)
      this.switchTo(this.fresh(nextRound(playing, seededSecrets(rules, link.seed)), playing.link));
    else
      this.switchTo(
        this.fresh({ ...nextRound(playing, randomSecrets(rules, Math.random)), round: 0 }, ""),
      );
  }

  /** Starts the link's games again from the first. */
  restartLink(): void {
    if (this.link) this.switchTo(this.fresh(sittingOf(this.link), this.playing.link));
  }

  /** Opens the first game of a link, even if later ones have been played. */
  openFirstOf(link: string): void {
    const first = this.store
      .entries()
      .findLast(([, { progress }]) => progress?.link === link && progress.round === 0);
    if (first) this.openLink(link, first[0]);
    else this.switchTo(this.fresh(sittingOf(parseLink(link)), link));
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
        progress?.link === link
          ? [{ ...progress, id, game: games[0], hints: [], knowsRepeats: false }]
          : [],
      );
    const newest = stored.at(-1);
    const found =
      stored.find(({ id }) => id === wantedId) ??
      (newest && (parsed || !isOver(newest)) ? newest : undefined);
    if (found) return found;
    const rules = newest?.game.rules ?? CLASSIC;
    return this.fresh(
      parsed ? sittingOf(parsed.value) : startSitting(rules, pickSecret(rules, Math.random)),
      link,
    );
  }

  private fresh(sitting: Sitting, link: string): Playing {
    const id = this.store.newId();
    this.madeHere.add(id);
    return { ...sitting, id, link, notes: [] };
  }

  private switchTo(next: Playing): void {
    const { id, link, notes } = this.playing;
    const stored = this.store.read(id);
    const isBlank = stored && isUnplayed(stored) && notes.length === 0;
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

function sittingOf(link: Link): Sitting {
  const secret = link.kind === "challenge" ? link.secret : seededSecrets(link.rules, link.seed)(0);
  return startSitting(link.rules, secret);
}
