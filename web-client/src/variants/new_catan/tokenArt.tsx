/** The pictures on the benefit tokens. */
import { DevelopmentCard, Star } from "../../art/cards";
import { Wool } from "../../art/goods";
import { type Art, INK, Transform } from "../../art/Icon";
import { type Paint, paintOf, Settlement, ShortRoad } from "../../art/pieces";
import { Infiltrator, Tent } from "./art";
import { words } from "./wording";

const PLAIN: Paint = { ...paintOf(undefined), fill: "#e9b9a0", shade: "#b5705a" };

/** A picture with a word or a figure under it. */
export function captioned(Picture: Art, caption: string): Art {
  return () => (
    <>
      <Transform y={-8} scale={0.72}>
        <Picture />
      </Transform>
      <text y="23" fontSize="19" fill={INK}>
        {caption}
      </text>
    </>
  );
}

export const FreeRoads = captioned(() => <ShortRoad paint={PLAIN} />, words.free);
export const FreeDevelopment = captioned(DevelopmentCard, words.free);
export const FreeSettlements = captioned(() => <Tent paint={PLAIN} />, words.free);

export function ShortDistance() {
  return [-11, 11].map((x) => (
    <Transform key={x} x={x} y={x / 3} scale={0.62}>
      <Settlement paint={PLAIN} />
    </Transform>
  ));
}

export function AntiPirate() {
  return (
    <>
      <Transform scale={0.72}>
        <Infiltrator />
      </Transform>
      <path d="M-14-14A20 20 0 0 0 14 14 20 20 0 0 0-14-14L14 14" fill="none" stroke="#e0362c" strokeWidth="4.5" />
    </>
  );
}

export function Immunity() {
  return (
    <>
      <path d="M0-21Q8-15 17-15 19 12 0 22-19 12-17-15-8-15 0-21Z" fill="#5aa5f0" />
      <path d="M-8 0-2 7 9-7" fill="none" stroke="#fff" strokeWidth="4.5" />
    </>
  );
}

export function HelpingHand() {
  return (
    <>
      <rect x="-5" y="-21" width="16" height="21" rx="3" transform="rotate(12)" fill="#5aa5f0" />
      <path d="M-18 5Q-8-1 0 4H6Q10 6 7 9L17 2Q23 1 21 7L8 18H-18Z" fill="#ffd3a3" />
      <path d="M-22 3h6v17h-6Z" fill="#5aa5f0" />
    </>
  );
}

export function ReliefFund() {
  return (
    <>
      <circle r="14.5" fill="none" strokeWidth="14" />
      <circle r="14.5" fill="none" stroke="#fff" strokeWidth="10" />
      <circle r="14.5" fill="none" stroke="#f0503c" strokeWidth="10" strokeDasharray="11.39" strokeLinecap="butt" />
    </>
  );
}

export function PointsForSale() {
  return (
    <>
      <Transform x={5} y={-6} scale={0.82}>
        <Star />
      </Transform>
      <Transform x={-8} y={10} scale={0.6}>
        <Wool />
      </Transform>
    </>
  );
}

export function Persuasion() {
  return (
    <>
      <path d="M-14-18H14Q21-18 21-11V5Q21 12 14 12H-2L-12 21V12H-14Q-21 12-21 5V-11Q-21-18-14-18Z" fill="#b5dcff" />
      <path d="M-10-8H10L5-13M10 1H-10L-5 6" fill="none" strokeWidth="3" />
    </>
  );
}
