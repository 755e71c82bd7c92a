import type { Ref } from "react";
import { cutToLength } from "../browser/text";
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
        placeholder={words.namePlaceholder}
        autoComplete="nickname"
        onChange={(event) => props.onChange(cutToLength(event.target.value, welcome?.limits.name_length))}
      />
    </label>
  );
}
