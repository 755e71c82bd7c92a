import { Button, type ButtonProps } from "../../ui/Button";
import { words } from "../../wording/table";
import { useActions } from "../model/context";

/** Sends what a form has gathered. It waits while another move is on its way, so that the form is not lost. */
export function SendButton({ whyNot, tone = "green", ...rest }: ButtonProps) {
  const { pending } = useActions();
  return <Button tone={tone} whyNot={whyNot || (pending && words.stillSending)} {...rest} />;
}
