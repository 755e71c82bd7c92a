/** The pictures of the trade cards. */
import { Transform } from "../../../../art/Icon";
import { DARK_WOOD, GOLD, PAPER, PURPLE, RED, SKIN, STEEL, WATER, WOOD } from "./colors";

export function CommercialHarbor() {
  return (
    <>
      <path
        d="M-3-11V-7H-11v5h8V13Q-10 12-13 6l3-2-10-4V11l3-2Q-12 20 0 22 12 20 17 9l3 2V0L10 4l3 2Q10 12 3 13V-2h8V-7H3V-11Z"
        fill="#5d78b8"
      />
      <path d="M-6-16a6 6 0 1 0 12 0 6 6 0 1 0-12 0Z" fill="#5d78b8" />
      <circle cy="-16" r="2" fill={PAPER} strokeWidth="1.4" />
    </>
  );
}

export function MasterMerchant() {
  return (
    <>
      <path d="M-2-17h4V17h-4ZM-11 16H11v5H-11Z" fill={DARK_WOOD} />
      <path d="M-14-11-21 7M-14-11-7 7M14-17 7 0M14-17 21 0" strokeWidth="1.4" />
      <path d="M-15-11 15-17" strokeWidth="3.4" />
      <path d="M-22 7H-6a8 7 0 0 1-16 0ZM6 0H22A8 7 0 0 1 6 0Z" fill={RED} />
      <circle cy="-15" r="4" fill={PAPER} />
    </>
  );
}

export function Merchant() {
  return (
    <>
      <path d="M-17 21Q-16 3 0 3T17 21Z" fill={PURPLE} />
      <path d="M-7 5Q0 17 7 5" fill="none" stroke={GOLD} />
      <circle cy="-4" r="9" fill={SKIN} />
      <path d="M6-15Q10-24 20-21 17-13 8-12Z" fill={PAPER} strokeWidth="1.6" />
      <path d="M-15-9Q-12-20 0-19T13-9Z" fill={RED} />
      <path d="M-3.5-4h.1M3.5-4h.1" strokeWidth="2.6" />
      <circle cy="14" r="3.4" fill={GOLD} strokeWidth="1.4" />
    </>
  );
}

function Cog() {
  return (
    <>
      <path d="M0 6V-22" />
      <path d="M-11-18H11Q15-8 11 1H-11Q-8-8-11-18Z" fill={PAPER} />
      <path d="M-3-18H4Q8-8 4 1H-3Q0-8-3-18Z" fill={RED} strokeWidth="1.4" />
      <path d="M-19 5H19Q16 17 9 18H-9Q-16 17-19 5Z" fill={WOOD} />
    </>
  );
}

export function MerchantFleet() {
  return (
    <>
      <Transform x={11} y={-7} scale={0.6}>
        <Cog />
      </Transform>
      <Transform x={-6} y={2} scale={0.85}>
        <Cog />
      </Transform>
      <path d="M-21 16q5-4 10.5 0t10.5 0 10.5 0 10.5 0v6H-21Z" fill={WATER} />
    </>
  );
}

function Crown() {
  return <path d="M-12-6-14-19-6-13 0-22 6-13 14-19 12-6Z" fill={RED} />;
}

export function ResourceMonopoly() {
  return (
    <>
      <path d="M-17-3H17V21H-17Z" fill={WOOD} />
      <path d="M-12 2H12V16H-12ZM-12 16 12 2M-12 2 12 16" fill="#dcb070" strokeWidth="1.6" />
      <Crown />
    </>
  );
}

export function TradeMonopoly() {
  return (
    <>
      <g fill={STEEL}>
        {[13, 7, 1].map((y) => (
          <path key={y} d={`M-16 ${y}v4a16 5 0 0 0 32 0v-4Z`} />
        ))}
        <ellipse cy="1" rx="16" ry="5" fill="#fff" />
      </g>
      <Crown />
    </>
  );
}
