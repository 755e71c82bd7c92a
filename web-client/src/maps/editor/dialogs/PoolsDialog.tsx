import type { ReactNode } from "react";
import { Pencil, Plus } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import type { MapFile, PoolEntry } from "../../../protocol/generated";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Stepper } from "../../../ui/Stepper";
import { Switch } from "../../../ui/Switch";
import { translate } from "../../../wording/server";
import { capitalize } from "../../../wording/shell";
import { Anchor } from "../art";
import { poolName, TileIcon, TokenIcon, terrainLook, tradeLook } from "../looks";
import { AUTOMATIC, LAND_TERRAINS, NUMBERS, TRADES } from "../model/map";
import { dealtBy, type PoolId, poolIds, poolOf, withCount, withPool } from "../model/pools";
import type { Check } from "../useCheck";
import { words } from "../wording";

const MOST_OF_A_KIND = 150;

interface CountsProps<Item> {
  title: string;
  kinds: readonly Item[];
  items: readonly Item[];
  look(item: Item): { name: string; icon: ReactNode };
  onChange(items: Item[]): void;
}

function Counts<Item extends string | number>({ title, kinds, items, look, onChange }: CountsProps<Item>) {
  return (
    <section className="pool-counts">
      <h3>
        {title} <span className="tag">{items.length}</span>
      </h3>
      <ul>
        {[...new Set([...kinds, ...items])].map((kind) => {
          const { name, icon } = look(kind);
          const count = items.filter((item) => item === kind).length;
          return (
            <li key={kind} title={capitalize(name)} data-none={count === 0}>
              {icon}
              <Stepper
                label={capitalize(name)}
                value={count}
                min={0}
                max={MOST_OF_A_KIND}
                onChange={(value) => onChange(withCount(items, kind, value))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const terrainItem = (terrain: string) => ({ name: terrainLook(terrain).name, icon: <TileIcon terrain={terrain} /> });
const tradeItem = (trade: string) => ({ name: tradeLook(trade).name, icon: <Icon art={tradeLook(trade).art} /> });
const numberItem = (number: number) => ({ name: words.number(number), icon: <TokenIcon number={number} /> });

function PoolIcon({ id }: { id: PoolId }) {
  if (id === "harbors") return <Icon art={Anchor} />;
  return id === "fog" ? <TileIcon terrain="fog" /> : <TileIcon pool={id} />;
}

interface PoolsProps {
  map: MapFile;
  check: Check;
  id: PoolId;
  onSelect(id: PoolId): void;
  onChange(map: MapFile, topic?: string): void;
  onPaintInto(pool: number): void;
  onClose(): void;
}

function Pool({ map, check, id, onChange }: PoolsProps) {
  const own = poolOf(map, id);
  const pool = own.automatic && check.report ? poolOf(check.report.file, id) : own;
  const places = dealtBy(map, id).length;
  const setByHand = (change: Partial<PoolEntry>) =>
    onChange(withPool(map, id, { ...pool, ...change, automatic: false }), `pool ${id}`);
  if (places === 0 && id !== "harbors") return <p className="hint">{id === "fog" ? words.noFog : words.emptyPool}</p>;
  return (
    <>
      <Switch
        label={words.automatic}
        note={id === "harbors" ? words.dealsToHarbors(places) : words.dealsTo(places)}
        on={own.automatic ?? false}
        onChange={(on) => (on ? onChange(withPool(map, id, AUTOMATIC)) : setByHand({}))}
      />
      {id === "harbors" ? (
        <Counts
          title={words.trades}
          kinds={TRADES}
          items={pool.terrains}
          look={tradeItem}
          onChange={(terrains) => setByHand({ terrains })}
        />
      ) : (
        <>
          <Counts
            title={words.terrains}
            kinds={[...LAND_TERRAINS, "sea"]}
            items={pool.terrains}
            look={terrainItem}
            onChange={(terrains) => setByHand({ terrains })}
          />
          <Counts
            title={words.numbers}
            kinds={NUMBERS}
            items={pool.numbers}
            look={numberItem}
            onChange={(numbers) => setByHand({ numbers })}
          />
        </>
      )}
    </>
  );
}

/** Shows what each pool deals, and lets the player count it out by hand. */
export function PoolsDialog(props: PoolsProps) {
  const { map, check, onSelect, onPaintInto, onClose } = props;
  const ids = poolIds(map.pools.length > 0 ? map : { ...map, pools: [AUTOMATIC] });
  const id = ids.includes(props.id) ? props.id : 0;
  const places = dealtBy(map, id);
  // A problem names its pool only if that is one of the list.
  const problem = check.report?.problems.find((one) =>
    typeof id === "number"
      ? one.pool === id
      : one.places.length > 0 && one.places.every((place) => places.includes(place)),
  );
  return (
    <Dialog title={words.pools} className="pools-dialog" onClose={onClose}>
      <div className="pool-tabs">
        {ids.map((one) => (
          <Button key={one} aria-pressed={one === id} onClick={() => onSelect(one)}>
            <PoolIcon id={one} /> {poolName(one)}
          </Button>
        ))}
      </div>
      <Pool {...props} id={id} />
      {typeof id === "number" && (
        <div className="pool-tabs">
          <Button onClick={() => onPaintInto(id)}>
            <Icon art={Pencil} /> {words.paintInto(poolName(id))}
          </Button>
          <Button whyNot={map.pools.length === 0 && words.paintFirst} onClick={() => onPaintInto(map.pools.length)}>
            <Icon art={Plus} /> {words.newPool}
          </Button>
        </div>
      )}
      <p className="pool-verdict" role="status" data-bad={problem !== undefined}>
        {problem ? translate(problem.text) : id === "harbors" ? words.harborPoolHelp : words.poolHelp}
      </p>
    </Dialog>
  );
}
