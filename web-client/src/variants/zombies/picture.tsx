import { Transform } from "../../art/Icon";
import { paintOf, Settlement } from "../../art/pieces";
import { DeadTree, Grave, Zombie } from "./art";

export default function Picture() {
  return (
    <>
      <g stroke="none">
        <rect x="-320" y="-160" width="640" height="320" fill="#2f2650" />
        <circle cx="-40" cy="-20" r="150" fill="#463a66" />
        <circle cx="-40" cy="-20" r="105" fill="#eef2c4" />
        <path d="M-85-75h.1M5-60h.1M-30-98h.1" stroke="#d6dca4" strokeWidth="24" />
        <path d="M-270-110h.1M-200-135h.1M140-125h.1M255-100h.1M200-70h.1" stroke="#eef2c4" strokeWidth="5" />
        <path d="M-320 70Q-160 20 0 60T320 40V160H-320Z" fill="#35563f" />
        <path d="M-320 115Q-100 80 80 110T320 100V160H-320Z" fill="#274232" />
      </g>
      <Transform x={-255} y={-15} scale={3.6}>
        <DeadTree />
      </Transform>
      <Transform x={-225} y={95} scale={1.7} turn={-8}>
        <Grave />
      </Transform>
      <Transform x={205} y={30} scale={3.6}>
        <Settlement paint={paintOf("red")} />
      </Transform>
      <Transform x={-145} y={30} scale={2.9}>
        <Zombie shirt="#3f7fa8" />
      </Transform>
      <Transform x={70} y={40} scale={3}>
        <Zombie shirt="#b8484f" />
      </Transform>
      <Transform x={-45} y={38} scale={4.1}>
        <Zombie />
      </Transform>
    </>
  );
}
