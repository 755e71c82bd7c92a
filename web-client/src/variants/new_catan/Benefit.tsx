/** One benefit, as a token, a phrase and a dialog. */
import { Icon, Transform } from "../../art/Icon";
import type { Benefit, BenefitStatus } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import { Named, Who } from "../../table/text/phrases";
import { Dialog } from "../../ui/Dialog";
import { benefits } from "./benefits";
import { colonyOf } from "./colony";
import { words } from "./wording";

export function TokenFace({ benefit }: { benefit: Benefit }) {
  const { art: Picture, folk } = benefits[benefit];
  return (
    <>
      <circle r="22.5" fill="#fffaec" stroke={folk.color} strokeWidth="3" />
      <Transform scale={0.76}>
        <Picture />
      </Transform>
      <circle className="token-veil" r="22.5" />
    </>
  );
}

export function TokenIcon({ benefit }: { benefit: Benefit }) {
  return (
    <Icon>
      <TokenFace benefit={benefit} />
    </Icon>
  );
}

export function BenefitName({ benefit }: { benefit: Benefit }) {
  return (
    <span className="named">
      <TokenIcon benefit={benefit} /> {benefits[benefit].name}
    </span>
  );
}

export function StatusTag({ status }: { status: BenefitStatus }) {
  return (
    <span className="benefit-status" data-status={status}>
      {words.status[status]}
    </span>
  );
}

export function BenefitDialog({ benefit, close }: { benefit: Benefit; close(): void }) {
  const colony = colonyOf(useTable());
  const { owner, status = "unclaimed" } = colony.benefits.find((token) => token.benefit === benefit) ?? {};
  const { name, help, folk } = benefits[benefit];
  return (
    <Dialog title={name} onClose={close}>
      <div className="benefit-help">
        <TokenIcon benefit={benefit} />
        <p>{help}</p>
      </div>
      <p className="rules-row">
        <Named look={folk} />
        <span>
          {owner !== undefined && <Who seat={owner} />} <StatusTag status={status} />
        </span>
      </p>
      <p className="hint">
        {words.why[status]} {benefit === "points_for_sale" && words.pointsLeft(colony.points_left)}
      </p>
    </Dialog>
  );
}
