import { Showcase } from "./Showcase";

export default function Picture() {
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#2b93c4" stroke="none" />
      <Showcase scale={0.82} />
    </>
  );
}
