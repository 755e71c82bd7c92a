/** The commodities. */
export function Paper() {
  return (
    <>
      <path d="M-12-18H14Q10-16 10-10V12H-16V-12Q-16-18-12-18Z" fill="#fff8e1" />
      <path d="M14-18q6 0 6 8H10q0-8 4-8Z" fill="#e3cf9c" />
      <path d="M-21 11H5q0 9 5 9H-15q-6 0-6-9ZM5 11q0 9 5 9t5-9Z" fill="#ecdcae" />
      <path d="M-10-9H4M-10-3H4M-10 3H-1" stroke="#8a6a3c" strokeWidth="2" />
    </>
  );
}

export function Cloth() {
  return (
    <>
      <path d="M-17-8H15Q13 4 20 16 12 22 3 17T-14 19Q-20 6-17-8Z" fill="#c93f8d" />
      <path d="M-15.5 11q8-5 18-1.5t14-.5" fill="none" stroke="#ffd95c" strokeWidth="3" />
      <path d="M-17-19H14V-5H-17a4 7 0 0 1 0-14Z" fill="#ee74b5" />
      <ellipse cx="14" cy="-12" rx="5.5" ry="7" fill="#ffd3ea" />
      <path d="M14-12h.1" strokeWidth="3.4" />
    </>
  );
}

export function Coin() {
  return (
    <>
      {[13, 6, -1, -8].map((y) => (
        <path key={y} d={`M-3 ${y - 4}v6a12 5 0 0 0 24 0v-6Z`} fill="#e0a21b" />
      ))}
      <ellipse cx="9" cy="-12" rx="12" ry="5" fill="#ffe27a" />
      <circle cx="-7" cy="6" r="14.5" fill="#ffd23f" />
      <path d="M-14 11V1l3.5 4L-7-1l3.5 6L0 1V11Z" fill="#b87710" stroke="none" />
    </>
  );
}
