import { useState } from "react";
import { readStored } from "../browser/storage";
import { NameField } from "../home/NameField";
import { session } from "../net/useSession";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/shell";

export function ChangeName() {
  const [name, setName] = useState<string>();
  return (
    <>
      <Button onClick={() => setName(readStored("name") ?? "")}>{words.changeName}</Button>
      {name !== undefined && (
        <Dialog title={words.changeName} onClose={() => setName(undefined)}>
          <form
            className="rename"
            onSubmit={(event) => {
              event.preventDefault();
              session.login.rename(name.trim());
              setName(undefined);
            }}
          >
            <NameField name={name} onChange={setName} />
            <Button type="submit" tone="gold" disabled={!name.trim()}>
              {words.save}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
