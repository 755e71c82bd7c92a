import { Ear } from "./goods";
import { INK, Transform } from "./Icon";

const GOLD = "#f9c93c";

export function Knight() {
  return (
    <>
      <path d="M-1-12C-4-25 16-26 20-12 14-16 8-16 5-10Z" fill="#dc3f30" />
      <path d="M-14 16V0a14 14 0 0 1 28 0v16L0 22Z" fill="#dbe2ec" />
      <path d="M1-12.5A13 13 0 0 1 13 0v15.3L1 20.5Z" fill="#a3afc2" stroke="none" />
      <path d="M-10-1H10V3H2V14H-2V3H-10Z" fill={INK} strokeWidth="1" />
    </>
  );
}

export function RoadBuilding() {
  return (
    <>
      <path d="M-3-21h6v43h-6Z" fill="#96592e" />
      <path d="M-13-17H13L20-11 13-5H-13Z" fill="#f3d39b" />
      <path d="M13 0H-13L-20 6-13 12H13Z" fill="#f3d39b" />
      <path d="M-7-11H9M-9 6H7" stroke="#bd8a4d" />
    </>
  );
}

export function YearOfPlenty() {
  return (
    <>
      <Transform x={-4} y={12} scale={0.8} turn={-22}>
        <Ear />
      </Transform>
      <circle cx="1" cy="-6" r="8" fill="#8cc63f" />
      <circle cx="11" cy="-2" r="7.5" fill="#e2483a" />
      <path d="M-20 2H20L14 20H-14Z" fill="#cf9450" />
      <path d="M-16 11H16M-7 3l1 16M7 3 6 19" stroke="#96592e" strokeWidth="1.6" />
    </>
  );
}

export function Monopoly() {
  return (
    <>
      <path d="M-6-10-11-20q6 3 11 0 5 3 11 0L6-10Q20 0 18 13q-1 8-18 8t-18-8Q-20 0-6-10Z" fill="#dcb070" />
      <path d="M-7-10H7" stroke="#b7352a" strokeWidth="4" />
      <path d="M-9 13-10 2-4 6 0-1 4 6 10 2 9 13Z" fill={GOLD} strokeWidth="1.7" />
    </>
  );
}

export function Library() {
  return (
    <>
      <path d="M-22-10V17H22V-10Z" fill="#b7352a" />
      <path d="M0-10Q-8-17-18-14V11Q-8 9 0 15 8 9 18 11V-14Q8-17 0-10V15" fill="#fff8e8" />
      <path d="M-13-7l8 2M-13 0l8 2M13-7 5-5M13 0 5 2" stroke="#b9a888" />
    </>
  );
}

export function University() {
  return (
    <>
      <path d="M-12 0V12Q0 20 12 12V0Z" fill="#44598c" />
      <path d="M-22-5 0-15 22-5 0 5Z" fill="#5d78b8" />
      <path d="M0-5 17 0V13" fill="none" stroke={GOLD} strokeWidth="3" />
    </>
  );
}

export function Market() {
  return (
    <>
      <path d="M-16-4V19M16-4V19" strokeWidth="3" />
      <path d="M-18 9H18V19H-18Z" fill="#cf9450" />
      <path d="M-16-18H16L21-4q-7 7-14 0-7 7-14 0-7 7-14 0Z" fill="#dc3f30" />
      <path d="M-5-18H5L7-4q-7 7-14 0Z" fill="#fff8e8" />
    </>
  );
}

export function Chapel() {
  return (
    <>
      <path d="M-19 20V8L0-3 19 8V20Z" fill="#e3d5b8" />
      <path d="M-8 20V-7H8V20Z" fill="#fff8e8" />
      <path d="M-11-6 0-22 11-6Z" fill="#b7352a" />
      <path d="M-3 20v-8a3 3 0 0 1 6 0v8ZM0 0v2" fill={INK} />
    </>
  );
}

export function GreatHall() {
  return (
    <g fill="#fff8e8">
      <path d="M-16-6h6v21h-6ZM-3-6h6v21h-6ZM10-6h6v21h-6ZM-20 14H20v6H-20Z" />
      <path d="M-21-6 0-20 21-6Z" fill={GOLD} />
    </g>
  );
}

export function DevelopmentCard() {
  return (
    <Transform turn={6}>
      <rect x="-14" y="-19" width="28" height="38" rx="4" fill="#8a5cc7" />
      <path d="M0-11Q2-2 9 0 2 2 0 11-2 2-9 0-2-2 0-11Z" fill={GOLD} stroke="none" />
    </Transform>
  );
}

export function Star() {
  return <path d="M0-20 6.5-7 21-5 10.5 5 13 19.5 0 12.5-13 19.5-10.5 5-21-5-6.5-7Z" fill={GOLD} />;
}

export function Trophy() {
  return (
    <g fill={GOLD}>
      <path d="M-12-14H-20Q-20 0-8 1M12-14H20Q20 0 8 1" fill="none" strokeWidth="2.5" />
      <path d="M-3 4H3V14H-3ZM-13-19H13V-8A13 14 0 0 1-13-8Z" />
      <path d="M-11 13H11V20H-11Z" fill="#96592e" />
      <path d="M-7-14v6q0 4 2 6" fill="none" stroke="#fff3c0" />
    </g>
  );
}

export function Bank() {
  return (
    <>
      <path d="M-20 18V-4q0-12 10-12H10q10 0 10 12V18Z" fill="#a96a36" />
      <path d="M-14-15h5v33h-5ZM9-15h5v33H9ZM-20-1H20" fill={GOLD} />
      <rect x="-4" y="-4" width="8" height="10" rx="2" fill={GOLD} />
    </>
  );
}

export function Trade() {
  return (
    <>
      <path d="M-17-14H5V-21L20-10 5 1V-6H-17Z" fill="#58b866" />
      <path d="M17 6H-5V-1L-20 10-5 21V14H17Z" fill="#f29a3a" />
    </>
  );
}

export function Hourglass() {
  return (
    <>
      <path d="M-12-17Q-12-4-3 0-12 4-12 17H12Q12 4 3 0 12-4 12-17Z" fill="#e8f5fb" />
      <path d="M-7-9H7L0-1ZM-9 16 0 8 9 16Z" fill="#e9a92c" stroke="none" />
      <path d="M-15-21H15v5H-15ZM-15 16H15v5H-15Z" fill="#96592e" />
    </>
  );
}
