import { useTable } from "../model/context";
import { FairDice } from "./FairDice";

export function FairDicePage() {
  const { code, seed_hash, seed } = useTable().room;
  return <FairDice code={code} hash={seed_hash} seed={seed} />;
}
