import { useSession } from "../../net/useSession";
import { FairDice } from "./FairDice";

export function FairDicePage() {
  const { room } = useSession();
  return room && <FairDice code={room.code} hash={room.seed_hash} seed={room.seed} />;
}
