import { INK, Transform } from "./Icon";

function Log({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-4-7 11-15a8 8 0 0 1 8 14L4 7Z" fill="#96592e" />
      <circle r="8" fill="#f3d39b" />
      <circle r="3.4" fill="none" stroke="#bd8a4d" strokeWidth="1.6" />
    </g>
  );
}

export function Lumber() {
  return (
    <>
      <Log x={-14} y={12} />
      <Log x={-0.5} y={12} />
      <Log x={-7} y={-1} />
    </>
  );
}

function Block({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-10-5-5-10H15V1L10 6Z" fill="#f6a67c" />
      <path d="M10-5 15-10V1L10 6Z" fill="#9e3520" />
      <rect x="-10" y="-5" width="20" height="11" fill="#cf4f2e" />
    </g>
  );
}

export function Brick() {
  return (
    <>
      <Block x={-12} y={9} />
      <Block x={8} y={9} />
      <Block x={-2} y={-3} />
    </>
  );
}

export function Wool() {
  return (
    <>
      <path d="M-10 9v9M6 9v9" strokeWidth="4" />
      <path
        d="M-16-6a7 7 0 0 1 10-7 8 8 0 0 1 13 0 7 7 0 0 1 9 9 8 8 0 0 1-5 14 8 8 0 0 1-12 2 8 8 0 0 1-13-3 8 8 0 0 1-2-15Z"
        fill="#fffdf5"
      />
      <path d="M-12 1a4 4 0 0 0 6 2M-4-6a4 4 0 0 1 6 0" fill="none" stroke="#d6cdb8" strokeWidth="1.6" />
      <path d="M10-6 5-3M19-7l4 2" strokeWidth="4" />
      <ellipse cx="15" cy="-2" rx="6" ry="7.5" fill="#4d3c35" />
      <path d="M10-9a3 3 0 0 1 5-3 3 3 0 0 1 5 3q-5 3-10 0Z" fill="#fffdf5" strokeWidth="1.5" />
      <path d="M12.7-3v.1M17.5-3v.1" stroke="#fff" strokeWidth="2.2" />
    </>
  );
}

export function Ear() {
  return (
    <g fill="#ffe27a" stroke="#7a4810" strokeWidth="1.4">
      <path d="M0 0V-20" strokeWidth="2.2" />
      <path d="M0-42q5 6 0 12-5-6 0-12Z" />
      {[-27, -21, -15].map((y) => (
        <path key={y} d={`M0 ${y}q-7 0-6-9 6 2 6 9 0-7 6-9 1 9-6 9Z`} />
      ))}
    </g>
  );
}

export function Grain() {
  return (
    <>
      {[-27, 27, 0].map((turn) => (
        <g key={turn} transform={`translate(0 14) rotate(${turn}) translate(0 6)`}>
          <Ear />
        </g>
      ))}
      <rect x="-5" y="11" width="10" height="5" rx="2" fill="#c8542e" strokeWidth="1.6" />
    </>
  );
}

export function Ore() {
  return (
    <>
      <path d="M-17 11-13-8 0-18 13-11 18 11Z" fill="#8794a8" />
      <path d="M-12-7.5 0-16.5 11.5-10.5 1-3Z" fill="#d5dde8" stroke="none" />
      <path d="M1-3 12-10 16.5 10H3Z" fill="#626e83" stroke="none" />
      <path d="M-22 17-19 6-9 2-2 9-3 17Z" fill="#b3bdcc" />
      <path d="M5 17 8 8 17 6 22 12 21 17Z" fill="#9aa6b8" />
    </>
  );
}

/** Any resource at all. */
export function AnyGood() {
  return (
    <g fill="none" strokeWidth="7" stroke={INK}>
      <path d="M-9-8C-9-21 10-21 10-9 10-2 0-2 0 6M0 17v.1" />
    </g>
  );
}

export function ResourceCards() {
  return (
    <>
      <Transform x={-5} turn={-14}>
        <rect x="-12" y="-17" width="24" height="34" rx="4" fill="#fff8e8" />
      </Transform>
      <Transform x={5} turn={10}>
        <rect x="-12" y="-17" width="24" height="34" rx="4" fill="#3d9bd1" />
        <path d="M0-8 7-4V4L0 8-7 4V-4Z" fill="#fff8e8" stroke="none" />
      </Transform>
    </>
  );
}
