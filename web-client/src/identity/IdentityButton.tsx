import { Key } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useSession } from "../net/useSession";
import { Button } from "../ui/Button";
import { words } from "../wording/access";
import { useIdentityDialog } from "./useIdentityDialog";

export function IdentityButton() {
  const { open, dialog } = useIdentityDialog();
  if (!useSession().welcome?.token) return null;
  return (
    <>
      <Button onClick={open}>
        <Icon art={Key} /> {words.linkAndDevices}
      </Button>
      {dialog}
    </>
  );
}
