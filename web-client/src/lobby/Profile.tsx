import { type FormEvent, useState } from "react";
import { Pencil } from "../art/glyphs";
import { readStored } from "../browser/storage";
import { NameField } from "../home/NameField";
import { session } from "../net/useSession";
import type { Room } from "../protocol/types";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/shell";
import { ColorPicker } from "./ColorPicker";

/** Changes the user's name and, if they have a seat, their colour. */
export function Profile({ room }: { room: Room }) {
  const [name, setName] = useState<string>();
  const seated = room.seat !== null;
  const title = seated ? words.changeNameOrColor : words.changeName;
  const open = () => setName(readStored("name") ?? "");
  const close = () => setName(undefined);

  // A guest who has no name may have come for the colour alone.
  function save(event: FormEvent) {
    event.preventDefault();
    if (name?.trim()) session.login.rename(name.trim());
    close();
  }

  return (
    <>
      {seated ? <IconButton art={Pencil} label={title} onClick={open} /> : <Button onClick={open}>{title}</Button>}
      {name !== undefined && (
        <Dialog title={title} onClose={close}>
          <form className="stack" onSubmit={save}>
            <NameField name={name} onChange={setName} />
            {seated && <ColorPicker room={room} />}
            <Button type="submit" tone="gold">
              {words.save}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
