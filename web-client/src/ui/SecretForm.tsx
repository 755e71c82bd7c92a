import { useEffect, useRef, useState } from "react";
import { Lock } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Button } from "./Button";

interface SecretFormProps {
  title: string;
  help: string;
  label: string;
  submit: string;
  refusal?: string;
  onSubmit(secret: string): void;
}

/** Asks for a password or a token. */
export function SecretForm({ title, help, label, submit, refusal, onSubmit }: SecretFormProps) {
  const [secret, setSecret] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // After a refusal, typing replaces the wrong one.
  useEffect(() => {
    field.current?.focus();
    if (refusal) field.current?.select();
  }, [refusal]);
  return (
    <form
      className="paper centered-card"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(secret);
      }}
    >
      <Icon art={Lock} />
      <h2>{title}</h2>
      <p>{help}</p>
      <label className="labelled">
        {label}
        <input
          ref={field}
          className="field"
          type="password"
          autoComplete="current-password"
          required
          value={secret}
          onChange={(event) => setSecret(event.target.value)}
        />
      </label>
      {refusal && (
        <p role="alert" className="error-text">
          {refusal}
        </p>
      )}
      <Button type="submit" tone="gold" className="button big">
        {submit}
      </Button>
    </form>
  );
}
