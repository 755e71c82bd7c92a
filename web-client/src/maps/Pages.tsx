import { lazy } from "react";
import { useSession } from "../net/useSession";
import type { MapsAddress } from "../routes/maps";
import { Waiting } from "../ui/CenteredScreen";
import { Library } from "./library/Library";
import { MapPage } from "./library/MapPage";

const EditorPage = lazy(() => import("./editor/EditorPage").then(({ EditorPage }) => ({ default: EditorPage })));

/** Shows the player's maps, one map or the editor, whichever the address names. */
export default function Pages({ address }: { address: MapsAddress }) {
  // The welcome brings the token, the pass and the games' titles.
  if (!useSession().welcome) return <Waiting />;
  if (address.page === "editor") return <EditorPage id={address.id} from={address.from} />;
  return address.page === "map" ? <MapPage key={address.id} id={address.id} /> : <Library />;
}
