import "./fairDice.css";
import { fileNameOf } from "../../browser/fileNames";
import { words } from "../../wording/fairness";

function Fact({ name, value }: { name: string; value: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        <code>{value}</code>
      </dd>
    </>
  );
}

/** The hash of a game's seed, and once the game is over the seed and how to check it. */
export function FairDice({ code, hash, seed }: { code: string; hash?: string; seed?: string }) {
  if (!hash) return <p>{words.noSeed}</p>;
  return (
    <div className="fair-dice">
      <p>{words.promise}</p>
      <dl>
        <Fact name={words.hash} value={hash} />
        {seed && <Fact name={words.seed} value={seed} />}
      </dl>
      {seed ? (
        <>
          <h3>{words.check}</h3>
          <dl>
            <Fact name={words.checkHash} value={`echo ${seed} | xxd -r -p | sha256sum`} />
            <Fact name={words.checkLuck} value={`hexhold replay ${fileNameOf(code, "json")}`} />
          </dl>
          <p className="hint">{words.limit}</p>
        </>
      ) : (
        <p>{words.keepHash}</p>
      )}
    </div>
  );
}
