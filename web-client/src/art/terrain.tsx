/** The pictures on the hexes. Each keeps to the top and the rim, clear of the number at (0, 30). */
import { Brick, Ear, Grain, Wool } from "./goods";
import { Transform } from "./Icon";

export function Pine({ fill = "#1f7a45" }: { fill?: string }) {
  return (
    <>
      <path d="M-3 14h6v8h-6Z" fill="#7d4a26" />
      <path d="M0-24 10-9H6L14 3H9L17 15H-17L-9 3H-14L-6-9H-10Z" fill={fill} />
      <path d="M0-20-6.5-10.5H-3L-11 1.5H-6L-14 13.5H-2Z" fill="#fff" opacity=".2" stroke="none" />
    </>
  );
}

export function Forest() {
  return (
    <>
      <Transform x={-52} y={-22} scale={0.85}>
        <Pine />
      </Transform>
      <Transform x={53} y={-21} scale={0.8}>
        <Pine />
      </Transform>
      <Transform y={-47} scale={1.4}>
        <Pine fill="#1a6b3d" />
      </Transform>
      <Transform x={-27} y={-32} scale={1.1}>
        <Pine fill="#279150" />
      </Transform>
      <Transform x={28} y={-31} scale={1.1}>
        <Pine fill="#279150" />
      </Transform>
      <path d="M-64 32l4-8 4 8M54 38l4-8 4 8M58 18l3-6 3 6" fill="none" stroke="#246e3c" strokeWidth="3" />
    </>
  );
}

export function Hills() {
  return (
    <>
      <path d="M-76-8Q-52-62-18-12ZM14-8Q50-64 76-12Z" fill="#c85f35" stroke="none" />
      <Transform y={-41} scale={1.75}>
        <Brick />
      </Transform>
      <path d="M-68 20h14M-60 30h14M50 34h14M56 14h12" stroke="#ad4a27" strokeWidth="5" />
    </>
  );
}

export function Pasture() {
  return (
    <>
      <path d="M-72-16h34M-72-25h34M-66-31v22M-55-32v22M-44-31v22" stroke="#f7eccb" strokeWidth="3.5" />
      <Transform x={-2} y={-42} scale={1.6}>
        <Wool />
      </Transform>
      <g transform="translate(54 -19) scale(-.72 .72)" strokeWidth="2.6">
        <Wool />
      </g>
      <path d="M-62 34l-3-8m6 8v-11m3 11 3-8M54 36l-3-8m6 8v-11m3 11 3-8" stroke="#5f9e35" strokeWidth="2.5" />
      <path d="M-52 12v.1M62 12v.1M48 48v.1M-46 50v.1" stroke="#fffbe0" strokeWidth="5.5" />
    </>
  );
}

export function Fields() {
  return (
    <>
      <path
        d="M-74 16q16-6 32-6M-74 30q16-6 32-6M-64 44q10-4 24-5M42 10q16 0 32 4M42 24q16 0 32 4M42 39q12 0 22 3"
        fill="none"
        stroke="#cf941c"
        strokeWidth="3.5"
      />
      {[-62, -47, 47, 62].map((x) => (
        <Transform key={x} x={x} y={-6} scale={Math.abs(x) > 50 ? 0.7 : 0.9} turn={x / 12}>
          <Ear />
        </Transform>
      ))}
      <Transform y={-42} scale={1.6}>
        <Grain />
      </Transform>
    </>
  );
}

function Peak() {
  return (
    <>
      <path d="M-24 18 0-22 24 18Z" fill="#7c899e" stroke="none" />
      <path d="M0-22 24 18H6L-1 2Z" fill="#5c687d" stroke="none" />
      <path d="M0-22 10-5 4-8 0-2-4-8-10-5Z" fill="#fff" stroke="none" />
      <path d="M-24 18 0-22 24 18Z" fill="none" />
    </>
  );
}

export function Mountains() {
  return (
    <>
      <Transform y={-41} scale={1.65}>
        <Peak />
      </Transform>
      <Transform x={-42} y={-26} scale={1.05}>
        <Peak />
      </Transform>
      <Transform x={43} y={-24} scale={0.95}>
        <Peak />
      </Transform>
      <path d="M-68 34l4-10 10-2 6 12ZM50 38l4-9 9 1 3 8ZM56 16l3-6 7 1 1 5Z" fill="#76839a" stroke="none" />
    </>
  );
}

export function Desert() {
  return (
    <>
      <circle cx="-26" cy="-48" r="15" fill="#fff6d0" stroke="none" />
      <path d="M-30 52q22-14 50 0M34 34q16-9 34-2M-68-4q16-9 34-2" fill="none" stroke="#c9a561" strokeWidth="3.5" />
      <Transform x={20} y={-10} scale={1.6}>
        <path
          d="M-5 22V8h-4q-8 0-8-8v-8a3.5 3.5 0 0 1 7 0v7q0 2 5 2v-19a5 5 0 0 1 10 0v12q5 0 5-2v-6a3.5 3.5 0 0 1 7 0v7q0 8-8 8H5v21Z"
          fill="#62a552"
        />
        <path d="M0-16v32" stroke="#3f7d3a" strokeWidth="1.2" />
      </Transform>
    </>
  );
}
