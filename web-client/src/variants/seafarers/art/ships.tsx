/** Ships, and the other things of the sea that are not land. */
import { Transform } from "../../../art/Icon";
import { Mark, type Paint, type PieceProps, paintOf } from "../../../art/pieces";

const CANVAS = "#fffaf0";

/** From the side, with its bow to the right and its waterline at 12. It is about 80 long. */
export function Ship({ paint, mirrored }: PieceProps & { mirrored?: boolean }) {
  return (
    <g strokeWidth="3.4">
      <g transform={mirrored ? "scale(-1 1)" : undefined}>
        <path d="M-3-2V-47" strokeWidth="4" />
        <path d="M3-40Q26-28 35-11L3-8Z" fill={CANVAS} />
        <path d="M-3-45Q-31-34-31-11H-3Z" fill={paint.fill} />
        <path d="M-40-9H-24L-21-4H20L42-10Q36 10 24 15H-27Q-38 8-40-9Z" fill={paint.fill} />
        <path d="M-31 8.5H28.5L23 13.3H-26.5Z" fill={paint.shade} stroke="none" />
      </g>
      <Mark paint={paint} x={mirrored ? 14 : -14} y={-22} scale={0.66} />
    </g>
  );
}

/** A ship that fits an icon. */
export function SmallShip({ paint }: PieceProps) {
  return (
    <g transform="translate(0 10) scale(.62)">
      <Ship paint={paint} />
    </g>
  );
}

const WOODEN: Paint = { ...paintOf(undefined), fill: "#e0a964", shade: "#a86f38" };

export function ShipIcon() {
  return <SmallShip paint={WOODEN} />;
}

export function ShipUnderWay({ paint }: PieceProps) {
  return (
    <>
      <Transform x={-4} y={-5} scale={0.82}>
        <SmallShip paint={paint} />
      </Transform>
      <path d="M-16 14H9V8L24 17 9 26V20H-16Z" fill={CANVAS} />
    </>
  );
}

export function PirateShip() {
  return (
    <g strokeWidth="1.5">
      <path d="M-1 8V-24M14 6V-13M19 5 26 0" strokeWidth="2" />
      <path d="M-1-25-12-22.5-1-20Z" fill="#d8322a" strokeWidth="1.2" />
      <path d="M14-12Q21-7 22 1H13Z" fill="#4b4a5e" />
      <path d="M-12-18H10Q14-8 11 4L7 2 4 4-1 2-6 4-9 2-14 4Q-9-7-12-18Z" fill="#22202b" />
      <g stroke="#fff" strokeWidth="1.6">
        <path d="M-5-5.5 6-1M6-5.5-5-1" />
      </g>
      <path d="M-2-6.5V-8a4.6 4.6 0 1 1 5 0v1.5Z" fill="#fff" stroke="none" />
      <path d="M-1.3-11.5h.1M2.3-11.5h.1" stroke="#22202b" strokeWidth="2.2" />
      <path d="M-24 2H-14L-12 7H12L23 4Q20 17 13 20H-16Q-23 14-24 2Z" fill="#4a3028" />
      <path d="M-21 11H19" stroke="#d8322a" strokeWidth="2" strokeLinecap="butt" />
      <path d="M-11 15.5h.1M-2 15.5h.1M7 15.5h.1" stroke="#ffe066" strokeWidth="2.6" />
    </g>
  );
}

/** The foot of its pole is at the bottom left. */
export function Flag({ paint }: PieceProps) {
  return (
    <>
      <path d="M-15 23V-21" strokeWidth="3.6" />
      <path d="M-15-19Q-5-24 4-19T23-19L17-7 23 4Q13 9 4 4T-15 4Z" fill={paint.fill} strokeWidth="2.6" />
      <Mark paint={paint} x={0} y={-8.5} scale={0.66} />
      <circle cx="-15" cy="-22" r="3" fill="#ffcb3d" strokeWidth="1.6" />
    </>
  );
}

export function Pennant() {
  return <Flag paint={{ ...WOODEN, fill: "#ffcb3d" }} />;
}

export function Compass() {
  return (
    <>
      <circle r="21" fill={CANVAS} />
      <path d="M-17 0 0-4 17 0 0 4Z" fill="#b9ae9d" strokeWidth="1.4" />
      <path d="M0-18 6 0H-6Z" fill="#dc3328" strokeWidth="1.6" />
      <path d="M0 18 6 0H-6Z" fill="#2f5f8f" strokeWidth="1.6" />
    </>
  );
}
