import "../table/parts.css";
import "./review.css";
import { useSession } from "../net/useSession";
import { gameInHash } from "../routes/review";
import { useHash } from "../routes/rooms";
import { Waiting } from "../ui/CenteredScreen";
import { History } from "./history/History";
import { GamePage } from "./replay/GamePage";

/** Shows the history or a game, whichever the address names. */
export default function Pages() {
  const hash = useHash();
  const code = gameInHash(hash);
  // The welcome brings the token and the games' titles.
  if (!useSession().welcome) return <Waiting />;
  return code ? <GamePage key={code} code={code} /> : <History hash={hash} />;
}
