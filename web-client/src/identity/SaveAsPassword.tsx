import { type FormEvent, useState } from "react";
import { Button } from "../ui/Button";
import { words } from "../wording/identity";

declare global {
  interface Window {
    /** Only Chromium has it, and only on https. */
    PasswordCredential?: new (data: {
      id: string;
      password: string;
    }) => Credential;
  }
}

/** Has the browser offer to save the link. A password manager takes a submitted form that disappears for a login. */
export function SaveAsPassword({ user, link }: { user: string; link: string }) {
  const [sent, setSent] = useState(false);

  function submit(event: FormEvent) {
    event.preventDefault();
    setSent(true);
    const { PasswordCredential } = window;
    if (PasswordCredential)
      navigator.credentials.store(new PasswordCredential({ id: user, password: link })).catch(() => undefined);
  }

  if (sent)
    return (
      <p role="status" className="hint">
        {words.savingHelp}
      </p>
    );
  return (
    <form className="stack" onSubmit={submit}>
      <div className="visually-hidden" aria-hidden>
        <input name="username" autoComplete="username" tabIndex={-1} defaultValue={user} />
        <input name="password" type="password" autoComplete="new-password" tabIndex={-1} defaultValue={link} />
      </div>
      <Button type="submit">{words.saveAsPassword}</Button>
    </form>
  );
}
