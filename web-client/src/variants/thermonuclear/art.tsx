/** This game's icons. */
import { INK, Transform } from "../../art/Icon";
import type { Paint } from "../../art/pieces";
import { Mountains } from "../../art/terrain";

const GLOW = "#b6f23c";
const HAZARD = "#ffd21f";

function Crystals() {
  return (
    <>
      <path d="M-8 17-20-3-18-11-10-8 0 15Z" fill="#6cc92c" />
      <path d="M7 17 20 1 20-7 12-5 1 15Z" fill="#6cc92c" />
      <path d="M-6 17-8-12 0-22 8-12 6 17Z" fill={GLOW} />
      <path d="M0-18-5-11-3.6 14H0Z" fill="#f1ffc2" stroke="none" />
    </>
  );
}

export function Uranium() {
  return (
    <>
      <Crystals />
      <path d="M-19 21-14 12-4 14 3 11 14 13 19 21Z" fill="#5d6779" />
    </>
  );
}

export function UraniumMountains() {
  return (
    <>
      <Mountains />
      <Transform x={-24} y={-24} scale={0.75}>
        <Uranium />
      </Transform>
      <Transform x={30} y={-19} scale={0.55}>
        <Uranium />
      </Transform>
    </>
  );
}

function Blades() {
  return (
    <g fill={INK} stroke="none">
      <circle r="3.2" />
      {[0, 120, 240].map((turn) => (
        <path
          key={turn}
          transform={`rotate(${turn})`}
          d="M-2.6 4.5-8.5 14.7A17 17 0 0 0 8.5 14.7L2.6 4.5Q0 6-2.6 4.5Z"
        />
      ))}
    </g>
  );
}

export function Trefoil() {
  return (
    <>
      <circle r="21" fill={HAZARD} />
      <Blades />
    </>
  );
}

/** Points down. Its nose and fins are in its owner's colour. */
export function Rocket({ paint }: { paint?: Paint }) {
  const trim = paint?.fill ?? "#dc3328";
  return (
    <>
      <path d="M-6-8-13-16V-24L-5-19H5L13-24V-16L6-8Z" fill={trim} />
      <path d="M-5-20H5Q9-4 7 10H-7Q-9-4-5-20Z" fill="#eef1f4" />
      <path d="M-7 10H7Q5 20 0 26-5 20-7 10Z" fill={trim} />
      <circle cy="-2" r="4" fill={HAZARD} strokeWidth="1.5" />
    </>
  );
}

export function Missile() {
  return (
    <Transform turn={-135}>
      <Rocket />
    </Transform>
  );
}

export function Thermonuclear() {
  return (
    <Transform turn={-45}>
      <path d="M-4-10-12-17V-24H12V-17L4-10Z" fill="#dc3328" />
      <ellipse cy="5" rx="15" ry="19" fill="#3b3a4a" />
      <Transform y={6} scale={0.5}>
        <Trefoil />
      </Transform>
    </Transform>
  );
}

export function Arsenal() {
  return [-14, 14, 0].map((x) => (
    <Transform key={x} x={x} y={x ? 5 : 0} turn={180} scale={x ? 0.7 : 0.9}>
      <Rocket />
    </Transform>
  ));
}

export function Cloud() {
  return (
    <>
      <path d="M-17 22Q-6 19-5-2H5Q6 19 17 22Z" fill="#ff9a2e" />
      <ellipse cy="8" rx="11" ry="3.2" fill="#fff1c2" strokeWidth="1.6" />
      <path
        d="M-14-1a8 8 0 0 1-3-15 10 10 0 0 1 11-5 10 10 0 0 1 12 0 10 10 0 0 1 11 5 8 8 0 0 1-3 15Z"
        fill="#f2642a"
      />
      <path d="M-11-5a5 5 0 0 1 0-10 8 8 0 0 1 11-3 8 8 0 0 1 11 3 5 5 0 0 1 0 10Z" fill={HAZARD} stroke="none" />
    </>
  );
}

export function Bomb() {
  return (
    <>
      <path d="M9-11Q12-20 18-17" fill="none" stroke="#8a5a30" strokeWidth="3" />
      <path d="M18-24l2 5 5 1-4 3v5l-4-4-5 1 2-4-2-5Z" fill={HAZARD} strokeWidth="1.2" />
      <path d="M3-14 13-7 8 0-2-7Z" fill="#77768a" />
      <circle cx="-3" cy="6" r="16" fill="#2c2b38" />
      <path d="M-13 3a11 11 0 0 1 7-7" fill="none" stroke="#9d9cb3" strokeWidth="3" />
    </>
  );
}

/** A cartoon villain, in a trench coat. */
export function Terrorist() {
  return (
    <>
      <path d="M-13 22Q-13 2-7-4H7Q13 2 13 22Z" fill="#8e2a2a" />
      <circle cy="-9" r="8.5" fill="#16141c" />
      <path d="M-4.5-9.2l2.5 1M4.5-9.2l-2.5 1" stroke="#fff" strokeWidth="2" />
      <path d="M-10-6 0 2 10-6 7 5H-7Z" fill="#b23a36" strokeWidth="1.6" />
      <path d="M-15-13H15L8-16 6-24H-6L-8-16Z" fill="#4b4a5e" />
      <Transform x={-8} y={11} scale={0.5}>
        <Bomb />
      </Transform>
    </>
  );
}

export function Flag() {
  return (
    <>
      <path d="M-14-19Q-5-24 2-18T20-17V3Q10 8 2 2T-14 1Z" fill={HAZARD} />
      <path d="M-14 22V-21" strokeWidth="4" />
      <path d="M3-14l1.8 4 4.2.4-3.2 2.8 1 4.2L3-4.8-.8-2.6l1-4.2L-3-9.6l4.2-.4Z" fill="#dc3328" stroke="none" />
    </>
  );
}

export function Wave() {
  return (
    <>
      <path d="M-22 19Q-20-16 4-18 18-18 20-5 11-11 6-4 2 9 22 10V19Z" fill="#39a5dc" />
      <path d="M-6-10Q6-20 17-9" fill="none" stroke="#fff" strokeWidth="3.5" />
    </>
  );
}

export function Thorn() {
  return (
    <>
      <path d="M-16 15Q-23-17 20-20 22 19-16 15Z" fill="#3aa04f" />
      <path d="M-20 21-11 10" strokeWidth="3.5" />
      <path d="M8-14-7 1H0L-4 12 10-4H3Z" fill={HAZARD} strokeWidth="1.5" />
    </>
  );
}

export function Dolphin() {
  return (
    <>
      <path d="M-5-12Q-6-19-11-21 0-22 5-14ZM5-2Q4 6-1 9 9 7 11-2Z" fill="#4f86b4" />
      <path d="M-17 12Q-16-15 7-15 18-14 19-6L24-3Q22 0 15-1-6-5-13 13L-7 20-15 17-22 21Z" fill="#7db9e4" />
      <path d="M13-8v.1" strokeWidth="2.8" />
    </>
  );
}

export function Saucer() {
  return (
    <>
      <path d="M-11-3a11 13 0 0 1 22 0Z" fill="#c9f4ff" />
      <circle cy="-7" r="4.5" fill={GLOW} strokeWidth="1.4" />
      <ellipse cy="3" rx="23" ry="8" fill="#a9a2d6" />
      <path d="M-14 3h.1M-5 5.5h.1M5 5.5h.1M14 3h.1" stroke={HAZARD} strokeWidth="4" />
    </>
  );
}

export function Dove() {
  return (
    <>
      <path d="M15-5q5 3 6 10" fill="none" stroke="#3aa04f" strokeWidth="3.5" />
      <path d="M-23 9-10 5Q-20-6-15-20-3-16 2-5 4-14 11-12L19-8 13-5Q13 14-6 14L-17 19Z" fill="#fff" />
      <path d="M9-8v.1" strokeWidth="2.5" />
    </>
  );
}
