/** A folded map with an island on it. */
export function Atlas() {
  return (
    <>
      <path d="M-22-15-8-19 8-15 22-19V15L8 19-8 15-22 19Z" fill="#6cc4e8" />
      <path d="M-8-19 8-15V19L-8 15Z" fill="#4aaedb" strokeWidth="1.2" />
      <g strokeWidth="1.6">
        <path d="M0-13 7-9V-1L0 3-7-1V-9Z" fill="#ffcb3d" />
        <path d="M-7-1 0 3V10L-7 14-14 10V3Z" fill="#4c9a47" />
        <path d="M7-1 14 3V10L7 14 0 10V3Z" fill="#d9703f" />
      </g>
    </>
  );
}
