import { type ReactNode, useRef } from "react";
import { Back, Pencil, Plus, Upload } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { MapPicture } from "../../lobby/maps/MapPicture";
import { asPlayer, useOwn } from "../../net/api";
import { useFetch, useTask } from "../../net/http";
import type { MapFile, MapTemplatesMessage, MapText, OwnMap } from "../../protocol/generated";
import { Button, IconButton } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { FileField } from "../../ui/UploadButton";
import { translate } from "../../wording/server";
import { words as shell } from "../../wording/shell";
import { checkMap, fetchMap, OWN_MAPS } from "../api";
import { nameFromFile } from "../names";
import { emptyMap } from "./model/map";
import { words } from "./wording";

/** A map to begin with, and what was left out when its file was read. */
export interface Beginning {
  map: MapFile;
  leftOut?: readonly MapText[];
}

const NO_MAPS: { maps: OwnMap[] } = { maps: [] };

function Card(props: { title: string; note: string; onClick(): void; children: ReactNode }) {
  return (
    <li>
      <Button className="start-card paper" onClick={props.onClick}>
        <span className="start-picture">{props.children}</span>
        <b>
          <bdi>{props.title}</bdi>
        </b>{" "}
        <small className="hint">{props.note}</small>
      </Button>
    </li>
  );
}

interface StartProps {
  /** The map in hand, if there is one to go back to. */
  current?: MapFile;
  onPick(beginning: Beginning): void;
  onBack(): void;
  children: ReactNode;
}

/** Offers what a new map can start from. */
export function StartScreen({ current, onPick, onBack, children }: StartProps) {
  const templates = useFetch<MapTemplatesMessage>(asPlayer, "api/map-templates");
  const own = useOwn(OWN_MAPS, NO_MAPS);
  const task = useTask();
  const fileField = useRef<HTMLInputElement>(null);

  const openFile = (file: File) =>
    task.run(async () => {
      const report = await checkMap(file).catch(({ message }: Error) =>
        Promise.reject(new Error(`${file.name}: ${message}`)),
      );
      const name = report.file.name ?? nameFromFile(file.name, report.limits.name_length);
      onPick({ map: { ...report.file, name: name || undefined }, leftOut: report.left_out });
    });

  return (
    <main className="sea editor-start">
      <header>
        <IconButton tone="glass" art={Back} label={words.back} onClick={onBack} />
        <h1>{words.drawMap}</h1>
      </header>
      <ul className="start-cards" aria-busy={task.busy}>
        <Card
          title={words.fromNothing}
          note={words.fromNothingHelp}
          onClick={() => onPick({ map: emptyMap(words.newName) })}
        >
          <Icon art={Plus} />
        </Card>
        <Card
          title={words.fromFile}
          note={task.busy ? shell.loading : words.fromFileHelp}
          onClick={() => fileField.current?.click()}
        >
          <Icon art={Upload} />
        </Card>
        {current && (
          <Card title={words.goOn} note={current.name ?? words.unnamed} onClick={onBack}>
            <Icon art={Pencil} />
          </Card>
        )}
      </ul>
      <FileField ref={fileField} onPick={openFile} />
      {task.error && (
        <p
          className="paper start-refusal error-text"
          role="alert"
          ref={(line) => line?.scrollIntoView({ block: "nearest" })}
        >
          {task.error}
        </p>
      )}
      {(own.error || Boolean(own.data?.maps.length)) && <h2>{words.fromMine}</h2>}
      {own.error && (
        <div className="paper">
          <Pending fetched={own} />
        </div>
      )}
      <ul className="start-cards">
        {own.data?.maps.map(({ id, name, board, min_seats, max_seats }) => (
          <Card
            key={id}
            title={name || words.unnamed}
            note={shell.players(min_seats, max_seats)}
            onClick={() => task.run(async () => onPick({ map: (await fetchMap(id)).file }))}
          >
            <MapPicture board={board} />
          </Card>
        ))}
      </ul>
      <h2>{words.fromBuiltIn}</h2>
      {!templates.data && (
        <div className="paper">
          <Pending fetched={templates} />
        </div>
      )}
      <ul className="start-cards" data-templates>
        {[...(templates.data?.templates.entries() ?? [])].map(([position, { title, file, board }]) => (
          <Card
            key={position}
            title={translate(title)}
            note={shell.players(file.min_seats, file.max_seats)}
            onClick={() => onPick({ map: { ...file, name: file.name ?? translate(title) } })}
          >
            <MapPicture board={board} />
          </Card>
        ))}
      </ul>
      {children}
    </main>
  );
}
