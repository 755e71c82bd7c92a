import { total } from "../../../protocol/counts";
import { SendButton } from "../../../table/actions/SendButton";
import { useActions, useTable } from "../../../table/model/context";
import type { FormProps } from "../../../table/model/types";
import { Who } from "../../../table/text/phrases";
import { Dialog } from "../../../ui/Dialog";
import { words } from "../wording";
import { TermsRows } from "./TermsRows";
import { useTerms } from "./useTerms";

/** Starts from the offer, with giving and getting swapped. */
export function CounterSheet({ moves, close }: FormProps<{ offer: number }>) {
  const { view } = useTable();
  const { play } = useActions();
  const offer = view.offers.find(({ number }) => number === moves[0]?.offer);
  const [terms, setTerms] = useTerms({ give: { ...offer?.get }, get: { ...offer?.give } });
  if (!offer) return null;
  const title = words.counterTo(<Who seat={offer.maker} />);
  return (
    <Dialog sheet docked title={title} className="card-form" onClose={close}>
      <TermsRows terms={terms} onChange={setTerms} />
      <div className="form-buttons">
        <SendButton
          data-move="counter_trade"
          whyNot={(total(terms.give) === 0 || total(terms.get) === 0) && words.pickBoth}
          onClick={() => {
            play({ type: "counter_trade", offer: offer.number, ...terms });
            close();
          }}
        >
          <span>{title}</span>
        </SendButton>
      </div>
    </Dialog>
  );
}
