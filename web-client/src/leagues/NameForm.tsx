import { type FormEvent, type ReactNode, useState } from "react";
import { cutToLength } from "../browser/text";
import { useTask } from "../net/http";
import { Button } from "../ui/Button";

const NAME_LENGTH = 40;

interface NameFormProps {
  label: string;
  initial?: string;
  placeholder?: string;
  action: string;
  onSubmit(name: string): Promise<unknown>;
  /** Shown between the field and the button. */
  children?: ReactNode;
}

/** Asks for the name of a league or a season. */
export function NameForm({ label, initial = "", placeholder, action, onSubmit, children }: NameFormProps) {
  const [name, setName] = useState(initial);
  const { busy, error, run } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    run(() => onSubmit(name));
  }

  return (
    <form className="stack" onSubmit={submit}>
      <label className="labelled">
        {label}
        <input
          className="field"
          dir="auto"
          autoComplete="off"
          value={name}
          placeholder={placeholder}
          onChange={({ target }) => setName(cutToLength(target.value, NAME_LENGTH))}
        />
      </label>
      {children}
      {error && (
        <p className="error-text" role="alert">
          {error}
        </p>
      )}
      <Button type="submit" tone="gold" greyed={busy}>
        {action}
      </Button>
    </form>
  );
}
