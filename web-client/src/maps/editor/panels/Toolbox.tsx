/** The tools, and the row of what the one in hand offers. */
import type { ReactNode } from "react";
import { Cross, Plus } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import { Robber } from "../../../art/pieces";
import type { MapFile } from "../../../protocol/generated";
import { Button } from "../../../ui/Button";
import { keyName } from "../../../ui/hooks/useShortcut";
import { Stepper } from "../../../ui/Stepper";
import { PirateShip } from "../../../variants/seafarers/art/ships";
import { capitalize } from "../../../wording/shell";
import { Anchor, Chance, Eraser, Homestead } from "../art";
import { RegionFlag } from "../board/marks";
import { poolName, TileIcon, TokenIcon, terrainLook, tradeLook } from "../looks";
import { erase, spreadHarbors, surroundWithSea } from "../model/edits";
import { landOf, placesOf } from "../model/map";
import { type Brush, choicesOf, DEALT, REMOVE, TOOL_KEYS, TOOLS, type Tool } from "../model/tools";
import type { BrushControl } from "../useBrush";
import { words } from "../wording";

const TOOL_ICONS: Record<Tool, ReactNode> = {
  land: <TileIcon terrain="forest" />,
  sea: <TileIcon terrain="sea" />,
  fog: <TileIcon terrain="fog" />,
  number: <TokenIcon number={8} />,
  harbor: <Icon art={Anchor} />,
  figure: <Icon art={Robber} />,
  zone: (
    <Icon>
      <RegionFlag region={0} />
    </Icon>
  ),
  erase: <Icon art={Eraser} />,
};

const MOST_BONUS = 20;

/** `isSpelt` puts the name beside the picture, where the row has room. */
function choiceLook(
  { tool, choice = "", pool }: Brush,
  map: MapFile,
): { name: string; icon: ReactNode; isSpelt?: boolean } {
  const pinned = choice === DEALT ? undefined : choice;
  if (tool === "land") return { name: terrainLook(pinned).name, icon: <TileIcon terrain={pinned} pool={pool} /> };
  if (tool === "number") {
    return pinned
      ? { name: pinned, icon: <TokenIcon number={Number(pinned)} /> }
      : { name: words.dealtNumber, icon: <Icon art={Chance} /> };
  }
  if (choice === REMOVE) return { name: words.removeHarbor, icon: <Icon art={Cross} /> };
  if (tool === "harbor") return { name: tradeLook(pinned).name, icon: <Icon art={tradeLook(pinned).art} /> };
  if (choice === "robber") return { name: words.figures.robber, icon: <Icon art={Robber} />, isSpelt: true };
  if (choice === "pirate") return { name: words.figures.pirate, icon: <Icon art={PirateShip} />, isSpelt: true };
  if (choice === "start") return { name: words.setUp, icon: <Icon art={Homestead} />, isSpelt: true };
  const region = Number(choice);
  if (region === map.regions.length) return { name: words.newRegion, icon: <Icon art={Plus} />, isSpelt: region === 0 };
  return {
    name: words.region(region + 1),
    icon: (
      <Icon>
        <RegionFlag region={region} />
      </Icon>
    ),
  };
}

/** Says what the brush does. */
export function hintFor(brush: Brush, map: MapFile): string {
  const { tool, choice, pool } = brush;
  const { hints } = words;
  const { name } = choiceLook(brush, map);
  switch (tool) {
    case "land":
      if (choice !== DEALT) return hints.terrain(capitalize(name));
      return pool > 0 || map.pools.length > 1 ? hints.pool(poolName(pool)) : hints.land;
    case "number":
      return choice === DEALT ? hints.unpin : hints.number(name);
    case "harbor":
      return choice === REMOVE ? hints.removeHarbor : hints.harbor(capitalize(name));
    case "figure":
      return choice === "pirate" ? hints.pirate : hints.robber;
    case "zone":
      return choice === "start" ? hints.start : hints.region;
    default:
      return hints[tool];
  }
}

interface ToolboxProps {
  map: MapFile;
  control: BrushControl;
  /** No tool is in hand while a deal is shown or the view is being moved. */
  isIdle: boolean;
  onChange(map: MapFile, topic?: string): void;
  onFogPool(): void;
}

function Extras({ map, control, onChange, onFogPool }: ToolboxProps) {
  const needsLand = landOf(map).length === 0 && words.paintFirst;
  switch (control.brush.tool) {
    case "sea": {
      const sea = placesOf(map.hexes.filter(({ terrain }) => terrain === "sea"));
      const surrounded = surroundWithSea(map);
      return (
        <>
          <Button whyNot={needsLand || (surrounded === map && words.surrounded)} onClick={() => onChange(surrounded)}>
            {words.surround}
          </Button>
          <Button whyNot={sea.length === 0 && words.noSea} onClick={() => onChange(erase(map, sea))}>
            {words.drain}
          </Button>
        </>
      );
    }
    case "fog":
      return <Button onClick={onFogPool}>{words.underFog}</Button>;
    case "harbor":
      return (
        <Button whyNot={needsLand} onClick={() => onChange(spreadHarbors(map))}>
          {words.spreadHarbors}
        </Button>
      );
    case "zone":
      return <Bonus map={map} onChange={onChange} />;
    case "erase":
      return (
        <Button
          whyNot={map.hexes.length === 0 && words.isEmpty}
          onClick={() =>
            onChange(
              erase(
                map,
                map.hexes.map(({ at }) => at),
              ),
            )
          }
        >
          {words.eraseAll}
        </Button>
      );
    default:
      return null;
  }
}

export function Bonus({ map, onChange }: Pick<ToolboxProps, "map" | "onChange">) {
  return (
    <span className="editor-bonus">
      <span aria-hidden>{words.bonus}</span>
      <Stepper
        label={words.bonus}
        value={map.bonus ?? 0}
        min={0}
        max={MOST_BONUS}
        onChange={(bonus) => onChange({ ...map, bonus: bonus || undefined }, "bonus")}
      />
    </span>
  );
}

export function Toolbox(props: ToolboxProps) {
  const { map, control, isIdle } = props;
  const { brush, pick } = control;
  // On a phone the harbours fill the row, and the quickest way to place them would be out of sight.
  const leadsWithExtras = brush.tool === "harbor";
  return (
    <div className="toolbox paper">
      <fieldset className="tools" aria-label={words.toolsLabel}>
        {TOOLS.map((tool) => (
          <Button
            key={tool}
            className="tool"
            repeats
            aria-pressed={!isIdle && tool === brush.tool}
            aria-keyshortcuts={keyName(TOOL_KEYS[tool])}
            onClick={() => pick(tool)}
          >
            {TOOL_ICONS[tool]}
            {words.tools[tool]}
          </Button>
        ))}
      </fieldset>
      <fieldset
        key={brush.tool}
        className="tool-choices"
        data-tool={brush.tool}
        aria-label={words.choicesOf(words.tools[brush.tool])}
      >
        {leadsWithExtras && <Extras {...props} />}
        {choicesOf(brush.tool, map).map((choice) => {
          const { name, icon, isSpelt } = choiceLook({ ...brush, choice }, map);
          const label = capitalize(name);
          return (
            <Button
              key={choice}
              className="tool-choice"
              repeats
              title={label}
              aria-label={label}
              aria-pressed={!isIdle && choice === brush.choice}
              onClick={() => pick(brush.tool, choice)}
            >
              {icon}
              {isSpelt && <span>{label}</span>}
            </Button>
          );
        })}
        {!leadsWithExtras && <Extras {...props} />}
      </fieldset>
    </div>
  );
}
