import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notices } from "./components/controls/notices.js";
import { Header } from "./header.js";
import { Classroom } from "./screens/classroom/classroom.js";
import { Lead } from "./screens/lead/lead.js";
import { Play } from "./screens/play/play.js";
import { Projector } from "./screens/projector/projector.js";
import { Puzzles } from "./screens/puzzles/puzzles.js";
import { YourGames } from "./screens/your-games/your-games.js";
import { address, screen } from "./state/router.js";

const SCREENS = {
  play: Play,
  lead: Lead,
  puzzles: Puzzles,
  classroom: Classroom,
  games: YourGames,
  projector: Projector,
};

export function App(): JSX.Element {
  const Content = SCREENS[screen.value];
  useLayoutEffect(() => scrollTo(0, 0), [address.value]);
  return (
    <div class={screen.value === "projector" ? "app projector" : "app"}>
      <Header />
      <main tabIndex={-1}>
        <Notices />
        <Content />
      </main>
    </div>
  );
}
