import "../table/parts.css";
import "./review.css";
import { lazy } from "react";
import { useSession } from "../net/useSession";
import { reportInHash } from "../routes/report";
import { gameInHash } from "../routes/review";
import { useHash } from "../routes/rooms";
import { Waiting } from "../ui/CenteredScreen";
import { History } from "./history/History";
import { GamePage } from "./replay/GamePage";
import { ReviewScreen } from "./replay/ReviewScreen";

const CoachScreen = lazy(() => import("./coach/CoachScreen"));

/** Shows the history, a game or its reports, whichever the address names. */
export default function Pages() {
  const hash = useHash();
  const code = gameInHash(hash);
  // The welcome brings the token and the games' titles.
  if (!useSession().welcome) return <Waiting />;
  if (!code) return <History hash={hash} />;
  if (reportInHash(hash)) return <GamePage key={`${code} report`} code={code} Screen={CoachScreen} />;
  return <GamePage key={code} code={code} Screen={ReviewScreen} />;
}
