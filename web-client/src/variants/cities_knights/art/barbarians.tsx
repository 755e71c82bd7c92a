export function Longship() {
  return (
    <>
      <path d="M0-22V8" strokeWidth="2.6" />
      <path d="M-12-19H12Q16-8 12 3H-12Q-8-8-12-19Z" fill="#2f2a35" />
      <path d="M-4-18Q0-8-4 2M5-18Q9-8 5 2" fill="none" stroke="#e0453a" strokeWidth="4" strokeLinecap="butt" />
      <path d="M-22-4q1 12 7 12H13q5-1 4-10 0-6 6-4l-1 4Q24 20 10 20H-10Q-24 18-22-4Z" fill="#7a4526" />
      {[-9, 0, 9].map((x) => (
        <circle key={x} cx={x} cy="11" r="3.8" fill={x ? "#e0453a" : "#f3d39b"} strokeWidth="1.5" />
      ))}
    </>
  );
}

export function Flames() {
  return (
    <>
      <path d="M0 21C-20 21-20 2-12-7q1 7 5 7Q-9-14 3-22 2-12 10-6q2-2 2-6C22 0 20 21 0 21Z" fill="#f0612e" />
      <path d="M0 19C-10 19-10 8-2 2q0 5 3 6 2-1 3-4 8 7 3 13Z" fill="#ffd23f" stroke="none" />
    </>
  );
}

/** Stands for the barbarians' strength. */
export function Axes() {
  return [1, -1].map((side) => (
    <g key={side} transform={`scale(${side} 1) rotate(38)`}>
      <rect x="-2.5" y="-24" width="5" height="49" rx="2.5" fill="#a8693a" />
      <path d="M-3-20H3q6 0 10-4 7 10 0 21-4-6-10-7H-3Z" fill="#c9d0dc" />
    </g>
  ));
}
