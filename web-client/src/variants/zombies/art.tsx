import { Transform } from "../../art/Icon";

const SKIN = "#a5d98b";
const SHADE = "#74b06a";

export function Head() {
  return (
    <>
      <path d="M-19-6q0-16 19-16t19 16v13q0 8-7 10v5h-24v-5q-7-2-7-10Z" fill={SKIN} />
      <path d="M11-18q7 4 7 12v13q0 7-7 9Z" fill={SHADE} stroke="none" />
      <path d="M2-22q10-3 15 7-5 4-8 0-6 1-7-7Z" fill="#f08fa8" />
      <circle cx="-8" cy="-2" r="7" fill="#fffde8" />
      <circle cx="9" cy="-1" r="4.5" fill="#fffde8" />
      <path d="M-7-1h.1M8-1h.1" strokeWidth="4" />
      <path d="M-8 11 8 10v6l-16 1Z" fill="#4a1f2b" />
      <path d="M-4 11.5v2M4 15.5v-2" stroke="#fffde8" strokeWidth="3" strokeLinecap="butt" />
      <path d="M-14-13l9-3m-7-1 1 5m3-6 1 5" fill="none" strokeWidth="1.5" />
    </>
  );
}

/** A zombie that faces right, with its arms out. */
export function Zombie({ shirt = "#7a5aa6" }: { shirt?: string }) {
  return (
    <>
      <path d="M-8 13-10 24h8l1-8 3 8h8L6 13Z" fill="#3f4a5e" />
      <path d="M2-1h15q3 3 0 6l-2-1.5L3 5Z" fill={SHADE} />
      <path d="M-8-2H6l2 17-4-2-3 3-3-3-4 3-4-2Z" fill={shirt} />
      <path d="M-4 3h17q3 4 0 7l-2-2H-4Z" fill={SKIN} />
      <Transform y={-12} scale={0.62} turn={8}>
        <Head />
      </Transform>
    </>
  );
}

export function Claws() {
  return (
    <path
      d="M-5-21q-4 18-15 30 2-18 15-30ZM10-22Q6 4-10 22-6-4 10-22ZM21-12Q17 8 4 21 7 0 21-12Z"
      fill="#ee5142"
      stroke="none"
    />
  );
}

export function Grave() {
  return (
    <>
      <path d="M-15 19V-6a15 15 0 0 1 30 0v25Z" fill="#b9bfc7" />
      <path d="M0-11V8M-7-4H7" stroke="#6b7480" strokeWidth="4" />
      <path d="M-22 22q2-8 22-8t22 8Z" fill="#6a4b35" />
    </>
  );
}

export function DeadTree() {
  return (
    <path d="M-5 22q3-12 0-20L-18-6l-2-10 6 8 9 3-2-17L1-8l8-6 3-9 1 11L4-2l1 6 13-5-13 11 2 12Z" fill="#5b4a45" />
  );
}

export function Graveyard() {
  return (
    <>
      <Transform y={-36} scale={1.7}>
        <DeadTree />
      </Transform>
      <Transform x={-44} y={6} turn={-8}>
        <Grave />
      </Transform>
      <Transform x={44} y={8} scale={0.9} turn={9}>
        <Grave />
      </Transform>
      <Transform y={38} scale={1.2}>
        <Grave />
      </Transform>
    </>
  );
}
