import "./identity.css";
import { useEffect, useEffectEvent, useState } from "react";
import { isLasting } from "../net/http";
import { session, useSession } from "../net/useSession";
import type { MergePreview } from "../protocol/generated";
import { Button } from "../ui/Button";
import { CenteredScreen, Waiting } from "../ui/CenteredScreen";
import { showToast } from "../ui/toasts";
import { words } from "../wording/identity";
import { words as shell } from "../wording/shell";
import { previewMerge } from "./api";
import { MergeChoice } from "./MergeChoice";

interface KeyScreenProps {
  /** A personal key, or a one-time key from another device. */
  secret: string;
  onDone(): void;
}

interface Failure {
  message: string;
  mayRetry?: boolean;
}

/** Signs in with a key. If the browser already has another player, it first asks whether to merge the two. */
export default function KeyScreen({ secret, onDone }: KeyScreenProps) {
  const { connection, barrier } = useSession();
  const [step, setStep] = useState<"waiting" | "working" | { preview: MergePreview } | Failure>("waiting");

  function welcomeBack() {
    showToast(words.welcomeBack(session.state.welcome?.name ?? ""));
    onDone();
  }

  const begin = useEffectEvent(() => {
    setStep("working");
    if (barrier || !session.state.welcome?.token)
      return session.login.logInByKey(secret, welcomeBack, (message) => setStep({ message }));
    previewMerge(secret).then(
      (preview) => (preview.me.id === preview.owner.id ? welcomeBack() : setStep({ preview })),
      (error: Error) => setStep({ message: error.message, mayRetry: !isLasting(error) }),
    );
  });

  const ready = step === "waiting" && (connection === "online" || barrier !== undefined);
  useEffect(() => {
    if (ready) begin();
  }, [ready]);

  if (typeof step === "string") return <Waiting />;
  if ("preview" in step) return <MergeChoice secret={secret} preview={step.preview} onDone={onDone} />;
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <p role="alert">{step.message}</p>
        {step.mayRetry ? (
          <Button onClick={() => setStep("waiting")}>{shell.tryAgain}</Button>
        ) : (
          <p className="hint">{words.staleLinkHelp}</p>
        )}
        <Button tone="gold" onClick={onDone}>
          {words.withoutLink}
        </Button>
      </div>
    </CenteredScreen>
  );
}
