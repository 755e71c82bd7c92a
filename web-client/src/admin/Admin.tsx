import { useEffect, useMemo, useState } from "react";
import { useTask } from "../net/http";
import { Gate } from "../ui/Gate";
import { SecretForm } from "../ui/SecretForm";
import { Dashboard } from "./Dashboard";
import { asAdmin, recallToken, rememberToken } from "./token";
import { words } from "./wording";

function SignIn({ refusal, onAccepted }: { refusal?: string; onAccepted(token: string): void }) {
  const { run, busy, fault = refusal } = useTask();
  const tryOut = (token: string) => run(() => asAdmin(token)("summary").then(() => onAccepted(token)));
  return (
    <Gate>
      <SecretForm {...words.signIn} refusal={busy ? undefined : fault} onSubmit={(token) => tryOut(token.trim())} />
    </Gate>
  );
}

export function Admin() {
  const [{ token, refusal }, setAccess] = useState<{ token?: string; refusal?: string }>({ token: recallToken() });
  useEffect(() => rememberToken(token), [token]);
  const send = useMemo(() => token && asAdmin(token, () => setAccess({ refusal: words.wrongToken })), [token]);
  if (!send) return <SignIn refusal={refusal} onAccepted={(token) => setAccess({ token })} />;
  return <Dashboard send={send} signOut={() => setAccess({})} />;
}
