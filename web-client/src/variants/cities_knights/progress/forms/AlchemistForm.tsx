import { useState } from "react";
import { DieFace } from "../../../../art/Die";
import { Icon } from "../../../../art/Icon";
import { CardRow } from "../../../../table/cards/CardRow";
import type { FormProps } from "../../../../table/model/types";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import type { MoveOf } from "../legal";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

const FACES = [1, 2, 3, 4, 5, 6];

function Faces({ red, value, onPick }: { red?: boolean; value?: number; onPick(value: number): void }) {
  return FACES.map((face) => (
    <Button
      key={face}
      className="die-button"
      aria-label={(red ? words.redDie : words.yellowDie)(face)}
      aria-pressed={face === value}
      data-passed-over={value !== undefined && face !== value}
      repeats
      onClick={() => onPick(face)}
    >
      <Icon>
        <DieFace value={face} red={red} yellow={!red} />
      </Icon>
    </Button>
  ));
}

export function AlchemistForm({ moves, close }: FormProps<MoveOf<"play_alchemist">>) {
  const [red, setRed] = useState<number>();
  const [yellow, setYellow] = useState<number>();
  const chosen = moves.find(({ dice }) => dice[0] === red && dice[1] === yellow);
  return (
    <Dialog sheet docked title={words.cards.alchemist.name} className="card-form" onClose={close}>
      <CardRow label={words.red} place="hand">
        <Faces red value={red} onPick={setRed} />
      </CardRow>
      <CardRow label={words.yellow} place="above">
        <Faces value={yellow} onPick={setYellow} />
      </CardRow>
      <div className="form-buttons">
        <FinishButton move={chosen} missing={words.pickDice} done={close}>
          {words.rollThese(red && yellow && red + yellow)}
        </FinishButton>
      </div>
    </Dialog>
  );
}
