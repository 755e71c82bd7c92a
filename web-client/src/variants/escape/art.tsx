/** Escape's pictures. */
import { INK, Transform } from "../../art/Icon";

const HULL = "#f4f7fb";
const FIN = "#e2483a";
const FIRE = "#ff9a2e";

export function Starship() {
  return (
    <>
      <path d="M-7 4-17 13V22L-6 16ZM7 4 17 13V22L6 16Z" fill={FIN} />
      <path d="M-5 16H5L6 20H-6Z" fill="#76829a" />
      <path d="M0-24Q14-10 8 16H-8Q-14-10 0-24Z" fill={HULL} />
      <path d="M2-20Q12-7 7 15H3Q7-5 2-20Z" fill="#c3cddd" stroke="none" />
      <path d="M0-24Q4.5-19.5 6.8-14H-6.8Q-4.5-19.5 0-24Z" fill={FIN} />
      <circle cy="-4" r="4.5" fill="#5fd0f0" />
    </>
  );
}

export function LiftOff() {
  return (
    <Transform turn={35} x={3} y={-4} scale={0.85}>
      <path d="M-6 19Q-9 30 0 40 9 30 6 19Z" fill={FIRE} />
      <path d="M-2.5 20Q-4 27 0 32 4 27 2.5 20Z" fill="#fff2a8" stroke="none" />
      <Starship />
    </Transform>
  );
}

/** The starship on its pad, above the lights of its holds. */
export function LaunchPad() {
  return (
    <>
      <ellipse cy="6" rx="50" ry="13" fill="#39405a" stroke="#f9c93c" strokeDasharray="9 7" strokeWidth="3" />
      <Transform y={-31} scale={1.8}>
        <Starship />
      </Transform>
    </>
  );
}

/** A hooded rider with a scythe, on a pale horse. */
export function Horseman() {
  return (
    <>
      <path d="M-14 5Q-23 3-23 14-18 10-14 10Z" fill="#8f86a8" />
      <path
        d="M-15 6Q-14 1-7 1H6L11-10 13-14 15-10 23-2 21 2 16 0 14 9 20 13 18 20 15 19 16 15 9 13 7 23H3L3 14H-7L-12 18-13 23H-17L-16 16-13 12Z"
        fill="#eef0e6"
      />
      <path d="M17-5h.1" strokeWidth="2.6" />
      <path d="M-8-22 7 3" strokeWidth="2.4" />
      <path d="M-7-21Q-17-26-24-14-16-20-6-17Z" fill="#cfd8e6" strokeWidth="1.6" />
      <path d="M1-19Q7-17 6-10L4-7 5 9H-2L-15 2Q-6-3-4-10-5-16 1-19Z" fill="#2c2140" />
      <path d="M3-13h.1" stroke={FIRE} strokeWidth="3" />
    </>
  );
}

export function Collapse() {
  return (
    <>
      <path d="M-4-20A20 20 0 0 0-5 20L-1 10-8 2-1-8Z" fill="#d9cdb8" />
      <path d="M3-19A20 20 0 0 1 2 21L6 11-1 3 6-7Z" fill="#b5a68c" />
    </>
  );
}

export function FailedHarbor() {
  const anchor = "M0-13V19M-8-6H8M-16 6Q-14 19 0 19T16 6";
  return (
    <>
      <path d={anchor} fill="none" strokeWidth="8" />
      <path d={anchor} fill="none" stroke="#cfd8e6" strokeWidth="4" />
      <circle cy="-17" r="4.5" fill="#cfd8e6" />
      <path d="M-17-17 17 18" strokeWidth="8" />
      <path d="M-17-17 17 18" stroke={FIN} strokeWidth="4" />
    </>
  );
}

export function Doom() {
  return (
    <>
      <path d="M-10 20V13Q-19 9-19-3a19 18 0 0 1 38 0Q19 9 10 13V20Z" fill="#f4efe2" />
      <path d="M-8-1h.1M8-1h.1" strokeWidth="10" />
      <path d="M0 5-2.5 10h5Z" fill={INK} />
      <path d="M-3.5 15v5M3.5 15v5" />
    </>
  );
}

export function Blight() {
  return (
    <>
      <path d="M-6 22-3 4-17-6-19-16-13-9-3-4-2-14-7-22 2-17 3-7 12-12 15-21 17-10 4 1 7 22Z" fill="#8a6a4c" />
      <path d="M12 8q8-2 8 7-8 1-8-7Z" fill="#c9a23a" strokeWidth="1.6" />
    </>
  );
}

export function Flood() {
  return (
    <>
      <path d="M-22 19Q-22-14 3-18 18-19 21-6 12-11 7-4 3 8 22 10V19Z" fill="#3d9be0" />
      <path d="M-11-6Q-5-14 5-14M-14 12q4-4 8 0t8 0" fill="none" stroke="#fff" strokeWidth="3" />
    </>
  );
}

export function Famine() {
  return (
    <>
      <path d="M-21 0H21Q19 14 8 17V20H-8V17Q-19 14-21 0Z" fill="#cf9450" />
      <ellipse rx="21" ry="6" fill="#6b4423" />
      <path d="M3 6-1 11 3 16M-8-10q-4-4 0-8M6-11q4-5 0-10" fill="none" />
    </>
  );
}

export function Disease() {
  return (
    <>
      <path d="M0-20V20M-17-10 17 10M-17 10 17-10" strokeWidth="4" />
      <path d="M0-20h.1M0 20h.1M-17-10h.1M17 10h.1M-17 10h.1M17-10h.1" strokeWidth="7" />
      <circle r="14" fill="#9ccb3b" />
      <path d="M-5-4h.1M6-2h.1M-1 7h.1" stroke="#4d7a1c" strokeWidth="5" />
    </>
  );
}

export function CaveIn() {
  return (
    <>
      <path d="M-22 20-18 6-6 3 1 12-1 20Z" fill="#98a5b9" />
      <path d="M-1 20 2 8 14 4 22 13 20 20Z" fill="#76829a" />
      <path d="M-7-8-3-15 6-14 9-5 1 1Z" fill="#bcc7d6" />
      <path d="M-13-20v9M2-24v4M15-19v10" />
    </>
  );
}

export function Link() {
  const rings = "M-3-9H-12a9 9 0 0 0 0 18H-3M3-9H12a9 9 0 0 1 0 18H3M-9 0H9";
  return (
    <g fill="none" transform="rotate(-35)">
      <path d={rings} strokeWidth="8.5" />
      <path d={rings} stroke="#f9c93c" strokeWidth="4.5" />
    </g>
  );
}

export function Gift() {
  return (
    <>
      <path d="M0-10C-6-26-22-14 0-10 22-14 6-26 0-10Z" fill="#f9c93c" />
      <path d="M-16-1H16V20H-16ZM-19-10H19V-1H-19Z" fill="#4fb3a5" />
      <path d="M-3.5-10h7V20h-7Z" fill="#f9c93c" />
    </>
  );
}
