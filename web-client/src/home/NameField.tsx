import type { Ref } from "react";
import { useSession } from "../net/useSession";
import { words } from "../wording/shell";

export function NameField(props: { name: string; onChange(name: string): void; ref?: Ref<HTMLInputElement> }) {
  const { welcome } = useSession();
  return (
    <label className="labelled">
      {words.yourName}
      <input
        ref={props.ref}
        className="field"
        dir="auto"
        value={props.name}
        maxLength={welcome?.limits.name_length}
        placeholder={words.namePlaceholder}
        autoComplete="nickname"
        onChange={(event) => props.onChange(event.target.value)}
      />
    </label>
  );
}
