import type { Ref } from "react";
import { words } from "../wording/shell";

const LONGEST_NAME = 32;

export function NameField(props: { name: string; onChange(name: string): void; ref?: Ref<HTMLInputElement> }) {
  return (
    <label className="labelled">
      {words.yourName}
      <input
        ref={props.ref}
        className="field"
        dir="auto"
        value={props.name}
        maxLength={LONGEST_NAME}
        placeholder={words.namePlaceholder}
        autoComplete="nickname"
        onChange={(event) => props.onChange(event.target.value)}
      />
    </label>
  );
}
