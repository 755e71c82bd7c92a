import { Component, type ReactNode } from "react";
import { words } from "../wording/shell";
import { Button } from "./Button";
import { Gate } from "./Gate";

/** Turns a fault in drawing, or a script that failed to load, into a way back. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Gate>
        <div className="paper gate">
          <p role="alert">{words.broken}</p>
          <Button tone="gold" onClick={() => location.reload()}>
            {words.reload}
          </Button>
        </div>
      </Gate>
    );
  }
}
