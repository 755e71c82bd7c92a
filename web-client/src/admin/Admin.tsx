import { useEffect, useMemo, useState } from "react";
import { useTask } from "../net/http";
import { CenteredScreen } from "../ui/CenteredScreen";
import { SecretForm } from "../ui/SecretForm";
import { Dashboard } from "./Dashboard";
import { asAdmin, readAdminToken, writeAdminToken } from "./token";
import { words } from "./wording";

function SignIn({ refusal, onAccepted }: { refusal?: string; onAccepted(token: string): void }) {
  const { run, busy, error = refusal } = useTask();
  const tryOut = (token: string) => run(() => asAdmin(token)("summary").then(() => onAccepted(token)));
  return (
    <CenteredScreen>
      <SecretForm {...words.signIn} refusal={busy ? undefined : error} onSubmit={(token) => tryOut(token.trim())} />
    </CenteredScreen>
  );
}

export function Admin() {
  const [{ token, refusal }, setAccess] = useState<{ token?: string; refusal?: string }>({ token: readAdminToken() });
  useEffect(() => writeAdminToken(token), [token]);
  const send = useMemo(() => token && asAdmin(token, () => setAccess({ refusal: words.wrongToken })), [token]);
  if (!send) return <SignIn refusal={refusal} onAccepted={(token) => setAccess({ token })} />;
  return <Dashboard send={send} signOut={() => setAccess({})} />;
}
