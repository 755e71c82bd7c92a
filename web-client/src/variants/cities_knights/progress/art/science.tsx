/** The pictures of the science cards. Road Building has the classic game's. */
import { Ear } from "../../../../art/goods";
import { INK, Transform } from "../../../../art/Icon";
import { DARK_WOOD, GOLD, PAPER, PURPLE, RED, STEEL, STONE, WATER, WOOD } from "./colors";

export function Alchemist() {
  return (
    <>
      <path d="M-5-15V-6L-17 14q-3 7 5 7H12q8 0 5-7L5-6V-15Z" fill="#eef9ff" />
      <path d="M-10.5 3H10.5L17 14q3 7-5 7H-12q-8 0-5-7Z" fill={PURPLE} />
      <path d="M-8-19H8v5H-8Z" fill={WOOD} />
      <path d="M-6 14h.1M1 9h.1M7 15h.1" stroke="#fff" strokeWidth="3.4" />
      <path d="M16-19q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6Z" fill={GOLD} strokeWidth="1.4" />
    </>
  );
}

export function Crane() {
  return (
    <>
      <path d="M-13 17V-21h7V17Z" fill={WOOD} />
      <path d="M-21-18H20v6H-21ZM-20 16H1v5H-20Z" fill={DARK_WOOD} />
      <path d="M-6 0 5-12M13-12V1M7 7l6-6 6 6" fill="none" />
      <path d="M5 7H21V18H5Z" fill={STEEL} />
    </>
  );
}

export function Engineer() {
  return (
    <>
      <path d="M-21 20V-14h9v7h7.5v-7h9v7H12v-7h9V20Z" fill={STEEL} />
      <path d="M-21 2H21M-21 11H21M-8-7V2M8-7V2M-14 2v9M14 2v9" fill="none" strokeWidth="1.4" />
      <path d="M-7 20V10a7 7 0 0 1 14 0V20Z" fill={DARK_WOOD} />
    </>
  );
}

export function Inventor() {
  return (
    <>
      <circle cx="-10" cy="9" r="11" fill={PAPER} />
      <circle cx="10" cy="-9" r="11" fill={PAPER} />
      <path d="M-13 4h6l-3 4a3.3 3.3 0 1 1-3 5M13-11a3.2 3.2 0 1 0 0 .1q0 7-5 8" fill="none" strokeWidth="2" />
      <path d="M-21-5Q-22-17-11-18V-22L-3-15-11-8V-12Q-16-11-16-5Z" fill={RED} strokeWidth="1.6" />
      <path d="M21 5Q22 17 11 18V22L3 15 11 8V12Q16 11 16 5Z" fill={RED} strokeWidth="1.6" />
    </>
  );
}

export function Irrigation() {
  return (
    <>
      <Transform x={11} y={16} scale={0.9} turn={6}>
        <Ear />
      </Transform>
      <path d="M-10-20Q-19-7-19-2a9 9 0 0 0 18 0Q-1-7-10-20Z" fill={WATER} />
      <path d="M-14-2q0 3 3 4" fill="none" stroke="#fff" />
      <path d="M-21 13q5-4 10.5 0t10.5 0 10.5 0 10.5 0v8H-21Z" fill={WATER} />
    </>
  );
}

export function Medicine() {
  return (
    <>
      <path d="M1 0 12-19q4-4 8 1L9 2Z" fill={WOOD} />
      <path d="M-4-2Q-19-4-17-19-3-18-4-2Z" fill="#3c9149" />
      <path d="M-20-2H20Q19 12 8 16l4 5H-12l4-5Q-19 12-20-2Z" fill={PAPER} />
      <path d="M0 3v9M-4.5 7.5h9" stroke="#2f8f5b" strokeWidth="3.6" />
    </>
  );
}

export function Mining() {
  return (
    <>
      <path d="M-4 21 0 9 10 4 20 10 21 21Z" fill="#8794a8" />
      <path d="M1.5 10 10 5.5 18 10.5 10 13Z" fill={STEEL} stroke="none" />
      <Transform x={-3} y={-2} turn={35}>
        <path d="M-2.5-16h5V24h-5Z" fill={WOOD} />
        <path d="M-21-7Q0-29 21-7 0-16-21-7Z" fill={STEEL} />
      </Transform>
    </>
  );
}

export function Printer() {
  return (
    <>
      <path d="M-19-20h6V17h-6ZM13-20h6V17h-6Z" fill={WOOD} />
      <path d="M-3-15h6V-1h-6Z" fill={STONE} />
      <path d="M-21-21H21v6H-21ZM-21 15H21v6H-21ZM-10-3H10v5H-10Z" fill={DARK_WOOD} />
      <path d="M-9-9H9" strokeWidth="3" />
      <path d="M-8 7H8l4 13H-12Z" fill={PAPER} />
      <path d="M-4 11.5H4M-6 16H6" strokeWidth="1.6" />
    </>
  );
}

export function Smith() {
  return (
    <>
      <path d="M-22 1H19V7Q9 8 9 14l6 7H-11l6-7Q-5 9-11 9-19 8-22 1Z" fill="#626e83" />
      <path d="M-15 4H16" stroke={STEEL} strokeWidth="1.6" />
      <Transform x={-1} y={-12} turn={-16}>
        <path d="M0-2H22V2H0Z" fill={WOOD} />
        <path d="M-7-8H3V8H-7Z" fill={STEEL} />
      </Transform>
      <path d="M-12-5-19-8M-13-12-17-17" stroke={INK} strokeWidth="4.6" />
      <path d="M-12-5-19-8M-13-12-17-17" stroke={GOLD} />
    </>
  );
}
