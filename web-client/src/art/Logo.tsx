import { memo } from "react";
import { Icon, INK } from "./Icon";

export const Logo = memo(function Logo() {
  return (
    <span className="logo">
      <Icon>
        <path d="M0-22 19-11V11L0 22-19 11V-11Z" fill="#f6c445" />
        <path d="M-9 10V-1H9V10Z" fill="#fff8e8" />
        <path d="M-13 0 0-13 13 0Z" fill="#d9402f" />
        <path d="M-1.5 10V5h3v5Z" fill={INK} />
      </Icon>
      hexhold
    </span>
  );
});
