/** The pictures of the politics cards. */
import { INK, Transform } from "../../../../art/Icon";
import { DARK_WOOD, GOLD, PAPER, PURPLE, RED, SKIN, STEEL, WOOD } from "./colors";

export function Bishop() {
  return (
    <>
      <path d="M-13 20Q-22-5 0-22 22-5 13 20Z" fill={PAPER} />
      <path d="M-14.5 13H14.5L13 20H-13Z" fill={RED} />
      <path d="M-2.5-11h5v6H8v5H2.5v9h-5V0H-8V-5h5.5Z" fill={GOLD} strokeWidth="1.6" />
    </>
  );
}

export function Constitution() {
  return (
    <>
      <path d="M-14-17H14V17H-14Z" fill={PAPER} />
      <path d="M-16-21H16a3 3 0 0 1 0 6H-16a3 3 0 0 1 0-6ZM-16 14H16a3 3 0 0 1 0 6H-16a3 3 0 0 1 0-6Z" fill="#f3d39b" />
      <path d="M-8-9H8M-8-3H8M-8 3H-1" stroke="#8a7655" />
      <path d="M5 12 3 23l5-3 5 3-2-11Z" fill={RED} strokeWidth="1.4" />
      <circle cx="8" cy="9" r="6" fill={RED} />
    </>
  );
}

export function Deserter() {
  return (
    <>
      <path d="M-5-18H19V1Q19 14 7 20-5 14-5 1Z" fill={STEEL} />
      <path d="M7-18H19V1Q19 14 7 20Z" fill={RED} />
      <path d="M6-4H-9V-11L-22 0-9 11V4H6Z" fill={GOLD} />
    </>
  );
}

export function Diplomat() {
  return (
    <>
      <path d="M-21-4H13V20H-21Z" fill={PAPER} />
      <path d="M-21-4-4 10 13-4" fill="none" strokeWidth="1.6" />
      <circle cx="-4" cy="10" r="4.6" fill={RED} strokeWidth="1.6" />
      <path d="M5 1Q2-17 22-22 22-4 5 1Z" fill={GOLD} />
      <path d="M3 4 15-14" strokeWidth="1.6" />
    </>
  );
}

export function Intrigue() {
  return (
    <>
      <path d="M15 4 19 22" strokeWidth="3.4" />
      <path d="M9-9Q7-21 19-22 21-13 14-8Z" fill={GOLD} strokeWidth="1.6" />
      <path d="M-22-10Q-10-14 0-7 10-14 22-10 22 9 9 9 4 9 0 3-4 9-9 9-22 9-22-10Z" fill={PURPLE} />
      <path d="M-16-4Q-8-6-5 1-13 4-16-4ZM16-4Q8-6 5 1 13 4 16-4Z" fill={PAPER} strokeWidth="1.6" />
    </>
  );
}

export function Saboteur() {
  return (
    <Transform turn={18}>
      <path d="M-3.5 2h7L2 23H-2Z" fill={WOOD} />
      <path d="M-8-1Q-17-10-7-18q0 5 3 5Q-4-20 3-23 2-16 7-14q2-1 2-3Q16-8 8-1Z" fill={RED} />
      <path d="M-4-2Q-7-7 0-13 7-7 4-2Z" fill={GOLD} stroke="none" />
      <path d="M-9-2H9L6 6H-6Z" fill={DARK_WOOD} />
    </Transform>
  );
}

export function Spy() {
  return (
    <>
      <path d="M-20 21Q-19 11-14 8-18-10 0-22 18-10 14 8 19 11 20 21Z" fill="#4b4a5e" />
      <path d="M0-11Q11-4 9 6L0 13-9 6Q-11-4 0-11Z" fill={SKIN} />
      <path d="M-9 4H9V6L0 13-9 6Z" fill={RED} strokeWidth="1.6" />
      <path d="M-6-2.5-2.5-1M6-2.5 2.5-1" stroke={INK} strokeWidth="2.4" />
    </>
  );
}

export function Warlord() {
  return [-42, 42].map((turn) => (
    <Transform key={turn} turn={turn}>
      <path d="M-3.5 11V-22L0-28 3.5-22V11Z" fill={STEEL} />
      <path d="M-2 14h4V25h-4Z" fill={DARK_WOOD} />
      <path d="M-8 10H8v4.5H-8Z" fill={GOLD} />
    </Transform>
  ));
}

export function Wedding() {
  const rings = "M-18 8a10 10 0 1 0 20 0 10 10 0 1 0-20 0M-2 8a10 10 0 1 0 20 0 10 10 0 1 0-20 0";
  return (
    <>
      <path d={rings} fill="none" strokeWidth="7.5" />
      <path d={rings} fill="none" stroke={GOLD} strokeWidth="3.5" />
      <path d="M0-6Q-11-13-9-19q4-6 9 0 5-6 9 0 2 6-9 13Z" fill={RED} />
    </>
  );
}
