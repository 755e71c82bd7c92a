import { Component, type ReactNode } from "react";
import { words } from "../wording/shell";
import { Button } from "./Button";
import { CenteredScreen } from "./CenteredScreen";

/** Turns a fault in drawing, or a script that failed to load, into a way back. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return (
      <CenteredScreen>
        <div className="paper centered-card">
          <p role="alert">{words.broken}</p>
          <Button tone="gold" onClick={() => location.reload()}>
            {words.reload}
          </Button>
        </div>
      </CenteredScreen>
    );
  }
}
