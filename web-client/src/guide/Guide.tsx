import { lazy, type ReactNode, Suspense } from "react";
import { useTable } from "../table/model/context";
import { useProgress } from "./progress";

const LessonCard = lazy(() => import("./LessonCard"));

/** Shows the current lesson in the guided game, and `otherwise` in every other. */
export function Guide({ otherwise }: { otherwise: ReactNode }) {
  const { room, me, view, paused } = useTable();
  const guided = useProgress().room === room.code && me && !me.out && !view.outcome;
  if (!guided) return otherwise;
  if (paused) return null;
  return (
    <Suspense>
      <LessonCard />
    </Suspense>
  );
}
