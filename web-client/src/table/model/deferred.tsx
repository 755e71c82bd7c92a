import { type ComponentType, memo, type ReactNode } from "react";
import { useAfterPaint } from "../../ui/hooks/useAfterPaint";
import { TableContext, useTable } from "./context";

/**
 * For a part that tells about a move, such as the log. It follows in a later frame, so that a slow phone shows the move
 * itself first. Its props must not change with every move.
 */
export function deferred<Props extends object>(Part: ComponentType<Props>): (props: Props) => ReactNode {
  const Kept = memo((props: Props) => <Part {...props} />);
  return function Deferred(props: Props) {
    return (
      <TableContext value={useAfterPaint(useTable())}>
        <Kept {...props} />
      </TableContext>
    );
  };
}
