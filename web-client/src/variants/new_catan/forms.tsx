/** The two swaps of one card for one: the Relief Fund's and Persuasion's. */
import { useState } from "react";
import type { Move } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { useActions, useTable } from "../../table/model/context";
import { goodLook } from "../../table/model/looks";
import { legalOf } from "../../table/model/moves";
import type { FormProps } from "../../table/model/types";
import { Good, Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { GoodPicker } from "../classic/GoodPicker";
import { words as classic } from "../classic/wording";
import { benefits } from "./benefits";
import { colonyOf } from "./colony";
import { words } from "./wording";

type Swap = Extract<Move, { type: "take_relief" | "persuade" }>;

interface SwapPickerProps {
  moves: readonly Swap[];
  /** Goes under each card that can be asked for. */
  note(good: string): string;
}

function SwapPicker({ moves, note }: SwapPickerProps) {
  const table = useTable();
  const held: Counts = table.hand?.resources ?? {};
  const { play } = useActions();
  const [give, setGive] = useState<string>();
  const [get, setGet] = useState<string>();
  const giving = moves.filter((move) => give === undefined || move.give === give);
  const chosen = moves.find((move) => move.give === give && move.get === get);

  function whyNotGet(good: string) {
    if (giving.some((move) => move.get === good)) return false;
    return giving.every((move) => move.give === good)
      ? classic.onBothSides
      : classic.bankLacks(goodLook(good, table).name);
  }

  return (
    <>
      <div className="stack two-up">
        <GoodPicker
          label={classic.youGive}
          chosen={give}
          choose={setGive}
          whyNot={(good) =>
            moves.every((move) => move.give !== good) &&
            (held[good] ? words.nothingFor : common.haveNone(goodLook(good, table).name))
          }
          name={(good) => words.give(goodLook(good, table).name)}
          note={(good) => common.held(held[good] ?? 0)}
        />
        <GoodPicker
          label={classic.youGet}
          chosen={get === give ? undefined : get}
          choose={setGet}
          whyNot={whyNotGet}
          name={(good) => classic.get(goodLook(good, table).name)}
          note={note}
        />
      </div>
      <SendButton whyNot={!chosen && classic.pickBoth} onClick={() => chosen && play(chosen)}>
        {chosen ? <span>{words.swap(<Good good={chosen.give} />, <Good good={chosen.get} />)}</span> : classic.pickBoth}
      </SendButton>
    </>
  );
}

export function ReliefForm({ moves, close }: FormProps<Swap>) {
  const table = useTable();
  const { play } = useActions();
  const stock: Counts = table.view.bank;
  const passes = [...legalOf("pass_relief", table), ...legalOf("set_relief_passing", table)];
  return (
    <Dialog sheet title={benefits.relief_fund.name} onClose={close}>
      <p>{words.nothingRolled}</p>
      <SwapPicker moves={moves} note={(good) => classic.inBank(stock[good] ?? 0)} />
      <div className="swap-row">
        {passes.map((move) => (
          <Button key={move.type} onClick={() => play(move)}>
            {move.type === "pass_relief" ? words.noSwap : words.alwaysPass}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The form stays open after a miss, for the second try. */
export function PersuasionForm({ moves, close }: FormProps<Extract<Swap, { type: "persuade" }>>) {
  const table = useTable();
  const opponents = [...new Set(moves.map((move) => move.opponent))];
  const [picked, setPicked] = useState<number>();
  const opponent = opponents.find((seat) => seat === picked) ?? opponents[0];
  const { misses } = colonyOf(table).persuasion;
  return (
    <Dialog sheet title={benefits.persuasion.name} onClose={close}>
      <p aria-live="polite">{misses > 0 ? words.lastTry : words.nameOne}</p>
      <fieldset className="swap-row" aria-label={words.whom}>
        {opponents.map((seat) => (
          <Button key={seat} data-opponent={seat} aria-pressed={seat === opponent} onClick={() => setPicked(seat)}>
            <Who seat={seat} /> ({table.view.players[seat]?.resource_cards})
          </Button>
        ))}
      </fieldset>
      <SwapPicker key={misses} moves={moves.filter((move) => move.opponent === opponent)} note={() => ""} />
    </Dialog>
  );
}
