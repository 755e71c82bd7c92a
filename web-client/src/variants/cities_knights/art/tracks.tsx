/** The signs of the three tracks. */
export const TRACK_COLORS = { science: "#3fae5a", trade: "#f5b91e", politics: "#3f86e0" };

export function Flask() {
  return (
    <>
      <path d="M-5-18V-6L-17 14q-3 7 5 7H12q8 0 5-7L5-6V-18Z" fill="#eafaf0" />
      <path d="M-11 4H11l6 10q3 7-5 7H-12q-8 0-5-7Z" fill={TRACK_COLORS.science} />
      <rect x="-9" y="-22" width="18" height="6" rx="3" fill="#c59a5c" />
      <path d="M-4 14h.1M4 10h.1" stroke="#fff" strokeWidth="4" />
    </>
  );
}

export function Scales() {
  return (
    <>
      <path d="M-14-12-21 5M-14-12-7 5M14-12 7 5M14-12 21 5" strokeWidth="1.8" />
      <path d="M-2.5-16V15H-10v6H10V15H2.5V-16Z" fill={TRACK_COLORS.trade} />
      <rect x="-17" y="-16" width="34" height="5" rx="2.5" fill={TRACK_COLORS.trade} />
      <path d="M-22 4H-6a8 8 0 0 1-16 0ZM6 4H22A8 8 0 0 1 6 4Z" fill={TRACK_COLORS.trade} />
      <circle cy="-17" r="4.5" fill="#ffe27a" />
    </>
  );
}

export function Crown() {
  return (
    <>
      <path d="M-17 11-20-10-9-1 0-16 9-1 20-10 17 11Z" fill={TRACK_COLORS.politics} />
      <rect x="-18" y="10" width="36" height="8" rx="3" fill="#bcdcff" />
      <circle cx="-19" cy="-11" r="3.5" fill="#fff" />
      <circle cy="-17" r="3.5" fill="#fff" />
      <circle cx="19" cy="-11" r="3.5" fill="#fff" />
    </>
  );
}
