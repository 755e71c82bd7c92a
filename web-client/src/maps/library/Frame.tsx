import "./library.css";
import { type ReactNode, useLayoutEffect } from "react";
import { Back } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { useTab } from "../../browser/tab";
import { SettingsButton } from "../../home/SettingsButton";
import { useSession } from "../../net/useSession";
import { Button, IconLink } from "../../ui/Button";
import { returnToLobby, waitingLobby } from "../play";
import { words } from "../wording";

interface FrameProps {
  title: string;
  subtitle?: ReactNode;
  back: { hash: string; label: string };
  children: ReactNode;
}

/** What the list of maps and a map's page have in common. */
export function Frame({ title, subtitle, back, children }: FrameProps) {
  useTab({ title: `${title} · hexhold` });
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <main className="sea library" aria-busy={useSession().creating}>
      <header>
        <IconLink art={Back} label={back.label} href={back.hash} />
        <h1>
          <bdi>{title}</bdi> {subtitle && <small>{subtitle}</small>}
        </h1>
        <SettingsButton />
      </header>
      {waitingLobby() && (
        <Button tone="glass" onClick={() => returnToLobby()}>
          <Icon art={Back} /> {words.backToLobby}
        </Button>
      )}
      {children}
    </main>
  );
}
