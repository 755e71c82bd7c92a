import type { Move } from "../../../../protocol/generated";
import { SendButton } from "../../../../table/actions/SendButton";
import { useActions } from "../../../../table/model/context";
import type { ButtonProps } from "../../../../ui/Button";

interface FinishButtonProps extends ButtonProps {
  /** The move that the form's picks make, if they make one yet. */
  move: Move | undefined;
  /** Says what is missing, for as long as they do not. */
  missing: string;
  done?(): void;
}

export function FinishButton({ move, missing, done, ...rest }: FinishButtonProps) {
  const { play } = useActions();
  return (
    <SendButton
      whyNot={!move && missing}
      onClick={() => {
        if (move) play(move);
        done?.();
      }}
      {...rest}
    />
  );
}
